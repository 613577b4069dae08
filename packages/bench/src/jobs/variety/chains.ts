import { photoAtCanvasSize } from '../../inputs.js';
import { chained, colorChain } from '../../kits/chain.js';
import { brightness, bulge, contrast, GRADE, hue, saturate, sepia, swirl } from '../../kits/steps.js';
import { cutOut, type Variety } from './variety.js';

/** Mild steps that lean one way and then the other, so that the picture survives them. */
const NINETEEN_MORE = [1, -1, 0.7, -0.6]
  .flatMap((lean) => [
    contrast(1 + 0.1 * lean),
    hue(15 * lean),
    saturate(1 + 0.2 * lean),
    sepia(0.08),
    brightness(1 - 0.05 * lean),
  ])
  .slice(0, 19);

const grade = colorChain(GRADE, 42);
// These two draw a pass for each step, which at 4K takes seconds a frame.
const { pixi: _pixi, 'gl-react': _glReact, ...inOnePass } = grade.contenders;

export const chainJobs: Variety[] = [
  {
    name: 'chain',
    title: '20 colour steps',
    sources: photoAtCanvasSize,
    ...colorChain([GRADE[0]!, ...NINETEEN_MORE], 38),
  },
  {
    name: 'grade-4k',
    title: 'The six-step grade at 3840×2160',
    viewport: { width: 3840, height: 2160, pixelRatio: 1 },
    sources: photoAtCanvasSize,
    expect: grade.expect,
    contenders: inOnePass,
  },
  {
    name: 'transparent',
    title: 'Five colour steps on a soft cut-out',
    viewport: { transparent: true },
    sources: async (setting) => [await cutOut(setting)],
    ...colorChain(GRADE.slice(0, 5), 42),
  },
  {
    name: 'warps',
    title: 'Swirl, bulge, contrast, saturation',
    sources: photoAtCanvasSize,
    ...chained(
      (size) => [swirl((phase) => 60 + 90 * phase, size), bulge(0.4, size), contrast(1.15), saturate(1.3)],
      36,
    ),
  },
];
