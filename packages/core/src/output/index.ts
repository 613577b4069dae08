export { readPixels, snapshot } from './snapshot.js';
export { feedTracks } from './stream.js';
