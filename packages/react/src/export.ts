export type { RecordOptions, RenderToBlobOptions, RenderToVideoOptions } from './export/options.js';
export { record, type Recording } from './export/record.js';
export { renderToBlob } from './export/render-to-blob.js';
export { renderToVideo } from './export/render-to-video.js';
