import type { Stage } from './stage.js';

/** Whether a canvas has joined a context that the browser gave, though that may be lost. */
export const hasWebGl = ({ screen }: Stage): boolean => !!screen.context?.canvas;
