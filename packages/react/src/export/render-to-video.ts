import type { ReactNode } from 'react';
import { checkPositive, rethrow } from '../../../core/src/index.js';
import { checkRenderOptions } from './offstage.js';
import type { RenderToVideoOptions } from './options.js';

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
