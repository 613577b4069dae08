import type { ReactNode } from 'react';
import { abortable, drawPixels, imageEncoder, rethrow } from '../../../core/src/index.js';
import { checkRenderOptions, offstage } from './offstage.js';
import type { RenderToBlobOptions } from './options.js';

/** Draws `children` as a `<WebGLCanvas>` would, with none on the page, and gives an image file. */
export async function renderToBlob(children: ReactNode, options: RenderToBlobOptions = {}): Promise<Blob> {
  try {
    checkRenderOptions(options);
    const encode = imageEncoder(options);
    const image = await offstage(children, options, ({ studio, stepTo }) => {
      stepTo(options.time ?? 0);
      return studio.frame((renderer) => drawPixels(studio.stage, renderer));
    });
    return await abortable(encode(image), options.signal);
  } catch (thrown) {
    return rethrow(thrown);
  }
}
