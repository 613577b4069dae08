import { ConvolutionFilter } from 'undula';
import { photoAtCanvasSize } from '../inputs.js';
import { fasterThanPeers, NEAR_HAND_WRITTEN, NO_GARBAGE, type Job } from '../job.js';
import {
  expectSharpened,
  glReactConvolution,
  pixiSharpen,
  r3fConvolution,
  sharpenAmount,
  sharpenKernel,
  sharpenPass,
  tapSampling,
} from '../kits/convolution.js';
import { byHand } from '../kits/raw.js';
import { undulaFilters } from '../kits/undula.js';
import { sharpened } from '../reference/convolve.js';
import { loadPicture } from '../reference/picture.js';

export const sharpen: Job = {
  name: 'sharpen',
  title: '3×3 sharpen',
  order: 10,
  sources: photoAtCanvasSize,
  async expect(stage, phase) {
    const photo = await loadPicture(stage.sources[0]);
    return expectSharpened((amount) => sharpened(photo, amount, stage.pixelRatio), phase, stage, stage.pixelRatio);
  },
  contenders: {
    ...undulaFilters((drive) => <ConvolutionFilter kernel="sharpen" amount={drive(sharpenAmount)} />),
    r3f: r3fConvolution(sharpenKernel),
    pixi: pixiSharpen,
    'gl-react': glReactConvolution(sharpenKernel),
    hand: byHand(tapSampling, (gl, photo, stage) => {
      const pass = sharpenPass(gl, stage);
      return (phase) => pass(photo, null, sharpenAmount(phase));
    }),
  },
  targets: [fasterThanPeers(2), NEAR_HAND_WRITTEN, NO_GARBAGE],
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
