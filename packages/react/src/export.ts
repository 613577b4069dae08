export { record, type Recording, type RecordOptions } from './export/record.js';
export { renderToBlob, type RenderToBlobOptions } from './export/render-to-blob.js';
export { renderToVideo, type RenderToVideoOptions } from './export/render-to-video.js';
