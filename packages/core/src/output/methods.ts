import { onDemand } from '../on-demand.js';
import type { Stage } from '../page/stage.js';
import type { OutputMethods } from './options.js';

const code = onDemand(() => import('./index.js'));

/** The part of a canvas's handle that loads on its first use. */
export const outputMethods = (stage: Stage): OutputMethods => ({
  snapshot: async (options) => (await code.load()).snapshot(stage, options),
  readPixels: async (options) => (await code.load()).readPixels(stage, options),
  captureStream(options) {
    // A stream from a context's canvas would go on to show the pixels of that context's next user.
    const paper = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    const stream = paper.canvas.captureStream();
    code.load().then(({ capture }) => capture(stage, paper, stream, options));
    return stream;
  },
});
