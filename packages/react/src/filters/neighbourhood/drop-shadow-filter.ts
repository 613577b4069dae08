'use client';

import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { blurGrid, gaussianPasses } from '../passes/gaussian.js';

/** Puts a blurred, tinted copy of the picture's outline behind it, as CSS `drop-shadow()` does. */
export const DropShadowFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'DropShadowFilter',
  props: {
    /** How far the shadow lies to the right. */
    offsetX: { type: 'length', default: 0, range: [-60, 60], step: 1 },
    /** How far the shadow lies below. */
    offsetY: { type: 'length', default: 12, range: [-60, 60], step: 1 },
    /** The standard deviation of its blur. */
    radius: { type: 'length', default: 12, min: 0, max: 1000, range: [0, 60], step: 0.1 },
    /** Its colour. A transparent one leaves the picture alone. */
    color: { type: 'color', default: 'rgba(0, 0, 0, 0.5)' },
  },
  neutral: ({ color }) => !color[3],
  standIn: ({ offsetX, offsetY, radius, color }) => `drop-shadow(${offsetX}px ${offsetY}px ${radius}px ${color})`,
  shape: ({ radius }, { box }) => blurGrid(radius, box),
  passes: (grid) =>
    gaussianPasses(grid, {
      sigma: ({ radius }) => radius,
      offset: ({ offsetX, offsetY }) => [offsetX, offsetY],
      edge: 'transparent',
      finish: /* glsl */ `
        vec4 front = original(uv);
        return front + premultiply(color) * gather(uv).a * (1.0 - front.a);
      `,
    }),
});
