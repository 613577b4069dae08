import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { PhotoBooth } from '../../stories/apps/photo-booth/photo-booth.js';
import { PhotoEditor } from '../../stories/apps/photo-editor/photo-editor.js';
import { ProductPage } from '../../stories/apps/product-page/product-page.js';
import { Playground } from '../../stories/playground/playground.js';
import '../../stories/kit/theme.css';

const App = { PhotoBooth, PhotoEditor, Playground, ProductPage }[location.search.slice(1)]!;

document.body.style.margin = '0';
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
