// Hands the kit to tests that drive a whole page.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import * as undula from 'undula';
import * as exporting from 'undula/export';
import { quadrantsOf } from '../quadrants.js';

const root = createRoot(document.getElementById('root'));
Object.assign(window, { kit: { ...undula, ...exporting, h: createElement, root, quadrantsOf } });
