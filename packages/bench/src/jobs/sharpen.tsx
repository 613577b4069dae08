import { photoAtCanvasSize } from '../inputs.js';
import { fasterThanPeers, NEAR_HAND_WRITTEN, type Job } from '../job.js';
import {
  glReactConvolution,
  pixiSharpen,
  r3fConvolution,
  sharpenAmount,
  sharpenKernel,
  sharpenPass,
  tapSampling,
} from '../kits/convolution.js';
import { byHand } from '../kits/raw.js';
import { sharpened } from '../reference/convolve.js';
import { loadPicture } from '../reference/picture.js';

const sharpen: Job = {
  name: 'sharpen',
  title: '3×3 sharpen',
  order: 10,
  sources: photoAtCanvasSize,
  async expect({ sources, pixelRatio }, phase) {
    const picture = sharpened(await loadPicture(sources[0]), sharpenAmount(phase), pixelRatio);
    // Pixi's filter cannot clamp at the edge of a sprite, which is no reason to leave it untimed.
    const rim = Math.ceil(pixelRatio);
    const includes = (x: number, y: number) => Math.min(x, y, picture.width - 1 - x, picture.height - 1 - y) >= rim;
    return [{ what: 'picture', picture, minDecibels: 45, includes }];
  },
  contenders: {
    r3f: r3fConvolution(sharpenKernel),
    pixi: pixiSharpen,
    'gl-react': glReactConvolution(sharpenKernel),
    hand: byHand(tapSampling, (gl, photo, stage) => {
      const pass = sharpenPass(gl, stage);
      return (phase) => pass(photo, null, sharpenAmount(phase));
    }),
  },
  targets: [fasterThanPeers(2), NEAR_HAND_WRITTEN],
};

const startUp: Job = {
  ...sharpen,
  name: 'start-up',
  title: 'Mounting a sharpened photo',
  order: 200,
  timed: 'start-up',
  targets: [
    {
      label: 'Undula ÷ react-three-fiber, to the first frame',
      metric: 'firstFrameMs',
      value: { who: 'undula' },
      over: { who: 'r3f' },
      atMost: 0.5,
    },
  ],
};

export default [sharpen, startUp];
