export { capture } from './capture.js';
export { readPixels, snapshot } from './snapshot.js';
