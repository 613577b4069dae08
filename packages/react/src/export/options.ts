import type { CaptureOptions, ImageOptions, StudioOptions } from '../../../core/src/index.js';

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

export interface RenderToBlobOptions extends RenderOptions, ImageOptions {}

export interface RenderToVideoOptions extends RenderOptions, VideoFileOptions {
  /** In seconds. The default is the length of the first video in the picture. */
  duration?: number;
  /** The default is 30. */
  fps?: number;
  /** Whether the sound of a source video is kept, even if it is `muted` on screen. The default is true. */
  audio?: boolean;
  /** Runs after each frame with the share that is done. It reaches 1 when the file is finished. */
  onProgress?(progress: number): void;
}

export interface RecordOptions extends CaptureOptions, VideoFileOptions {
  /**
   * The sound to record: a stream or a track, which is left running. `true` takes the sound of the canvas's camera or
   * video, and asks for the microphone if its camera came without one. The default is none.
   */
  audio?: boolean | MediaStream | MediaStreamTrack | null;
  /** The seconds after which it stops by itself. By default it runs until `stop()`. */
  duration?: number;
  /** With a `duration`, runs after each frame with the share that is done. It reaches 1 when the file is finished. */
  onProgress?(progress: number): void;
  /** Aborting it cancels the recording, which rejects with its reason. */
  signal?: AbortSignal;
}
