import type { Meta, StoryObj } from '@storybook/react-vite';
import { PhotoBooth as Booth } from './photo-booth/photo-booth.js';
import { PhotoEditor as Editor } from './photo-editor/photo-editor.js';
import { ProductPage as Shop } from './product-page/product-page.js';

export default {
  title: 'Apps',
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

/** A video hero that ripples, a 3D viewer, a scroll reveal and 24 cards, which all draw only when they must. */
export const ProductPage: StoryObj = { name: 'Product page', render: () => <Shop /> };

/** One camera feeds ten canvases. */
export const PhotoBooth: StoryObj = { name: 'Photo booth', render: () => <Booth /> };

/** A 24-megapixel file is edited at the size of the screen, and exported at its own. */
export const PhotoEditor: StoryObj = { name: 'Photo editor', render: () => <Editor /> };
