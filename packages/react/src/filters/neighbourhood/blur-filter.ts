'use client';

import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { blurGrid, gaussianPasses } from '../passes/gaussian.js';
import { edgeProp } from '../edge-prop.js';

/** A Gaussian blur, as CSS `blur()` is. A wide one costs less than a narrow one. */
export const BlurFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'BlurFilter',
  props: {
    /** The standard deviation. 0 leaves the picture alone. */
    radius: { type: 'length', default: 8, min: 0, max: 1000, range: [0, 100], step: 0.1, neutral: 0 },
    /** What lies outside the picture. CSS has it `transparent`, which fades the rim. */
    edge: /* @__PURE__ */ edgeProp('clamp'),
  },
  conceals: true,
  standIn: ({ radius }) => `blur(${radius}px)`,
  shape: ({ radius, edge }, { box }) => ({ grid: blurGrid(radius, box), edge }),
  passes: ({ grid, edge }) => gaussianPasses(grid, { sigma: ({ radius }) => radius, edge }),
});
