'use client';

import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { blurGrid, gaussianPasses } from '../passes/gaussian.js';

/** Most sharpening is by no more than this σ in pixels, which has a shorter program. */
const FINE_SIGMA = 1.5;

/** Sharpens by adding what a blur would take away. A wide radius adds local contrast instead. */
export const UnsharpFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'UnsharpFilter',
  props: {
    /** How much of the detail is added again. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 10, range: [0, 4], step: 0.05 },
    /** The size of the detail: the standard deviation of the blur. */
    radius: { type: 'length', default: 1.5, min: 0, max: 1000, range: [0, 40], step: 0.1 },
    /** Detail fainter than this is not sharpened, which spares noise and skin. 1 is from black to white. */
    threshold: { type: 'number', default: 0, min: 0, max: 1, range: [0, 0.2], step: 0.005 },
  },
  neutral: ({ amount, radius }) => !amount || !radius,
  shape: ({ radius }, { box }) => ({ grid: blurGrid(radius, box), isFine: radius * box.pixelRatio <= FINE_SIGMA }),
  passes: ({ grid, isFine }) =>
    gaussianPasses(grid, {
      sigma: ({ radius }) => radius,
      widest: isFine ? FINE_SIGMA : undefined,
      // In straight colour, so that the edge of a cut-out is no detail and gets no halo.
      finish: /* glsl */ `
        vec4 color = unpremultiply(original(uv));
        vec3 detail = color.rgb - unpremultiply(gather(uv)).rgb;
        detail -= clamp(detail, -threshold, threshold);
        return premultiply(vec4(color.rgb + amount * detail, color.a));
      `,
    }),
});
