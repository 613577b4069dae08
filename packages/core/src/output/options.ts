export const DEFAULT_FPS = 30;

export interface PixelOptions {
  /** In pixels. `source` is the first source's own width. The default is the canvas's, as drawn on screen. */
  width?: number | 'source';
  /** Whether a front camera is mirrored, as it is on screen. The default is true. */
  mirror?: boolean;
  /** Aborting it ends the work, and rejects with its reason. */
  signal?: AbortSignal;
}

export interface ImageOptions {
  /** The default is `image/png`. */
  type?: 'image/png' | 'image/jpeg' | 'image/webp' | (string & {});
  /** From 0 to 1, for JPEG and WebP. */
  quality?: number;
}

export interface SnapshotOptions extends PixelOptions, ImageOptions {}

export interface CaptureOptions {
  /** The most frames in a second. The default is 30. */
  fps?: number;
  /** In pixels. `source` is the first source's own width. By default it follows the canvas. */
  width?: number | 'source';
  /** Whether a front camera is mirrored, as it is on screen. The default is false. */
  mirror?: boolean;
}

/** The ways to take a canvas's picture off the page. Each paints the `background`, and leaves out the `overlay`. */
export interface OutputMethods {
  /** An image file of the latest props, once everything has loaded. It rejects if a source has failed. */
  snapshot(options?: SnapshotOptions): Promise<Blob>;
  /** The same picture as pixels, for a histogram or a colour picker. */
  readPixels(options?: PixelOptions): Promise<ImageData>;
  /** A stream of one video track, which runs until it and its clones are stopped, or the canvas unmounts. */
  captureStream(options?: CaptureOptions): MediaStream;
}
