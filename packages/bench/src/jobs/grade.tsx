import { photoAtCanvasSize } from '../inputs.js';
import { fasterThanPeers, NEAR_HAND_WRITTEN, NO_GARBAGE, type Job } from '../job.js';
import { colorChain } from '../kits/chain.js';
import { GRADE } from '../kits/steps.js';

export default [
  {
    name: 'grade',
    title: 'Brightness, contrast, hue, saturation, sepia, vignette',
    order: 30,
    sources: photoAtCanvasSize,
    ...colorChain(GRADE, 42),
    targets: [fasterThanPeers(1.9), NEAR_HAND_WRITTEN, NO_GARBAGE],
  },
] satisfies Job[];
