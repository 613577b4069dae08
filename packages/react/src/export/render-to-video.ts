import type { ReactNode } from 'react';
import { checkPositive, rethrow } from '../../../core/src/index.js';
import { checkRenderOptions } from './offstage.js';
import type { RenderOptions, VideoFileOptions } from './options.js';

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

/** Draws `children` for each frame in turn, however long that takes, and gives an MP4 or WebM file. */
export async function renderToVideo(children: ReactNode, options: RenderToVideoOptions = {}): Promise<Blob> {
  try {
    checkRenderOptions(options);
    checkPositive('duration', options.duration);
    checkPositive('fps', options.fps);
    const { renderFrames } = await import('./render-frames.js');
    return await renderFrames(children, options);
  } catch (thrown) {
    return rethrow(thrown);
  }
}
