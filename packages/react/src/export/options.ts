import type { StudioOptions } from '../../../core/src/index.js';

export interface RenderOptions extends StudioOptions {
  /** The clock, in seconds: of the image, or of a video's first frame. The default is 0. */
  time?: number;
  /** A CSS colour behind the picture. */
  background?: string;
}

export interface VideoFileOptions {
  /** The default is MP4 where the browser encodes H.264, and WebM elsewhere. A `codecs` parameter picks the codec. */
  type?: 'video/mp4' | 'video/webm' | (string & {});
  /** From 0 to 1. The default is 0.75. */
  quality?: number;
}
