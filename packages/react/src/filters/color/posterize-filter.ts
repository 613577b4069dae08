'use client';

import { defineFilter } from '../../define/define-filter.js';

/** Cuts each channel down to a few even levels, like a screen print. */
export const PosterizeFilter = /* @__PURE__ */ defineFilter({
  name: 'PosterizeFilter',
  props: {
    /** How many levels each channel keeps. 256 leaves the picture alone. */
    levels: { type: 'number', default: 6, min: 2, max: 256, range: [2, 16], step: 1 },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  neutral: ({ levels, amount }) => !amount || levels === 256,
  color: /* glsl */ `
    // A value exactly between two bands goes to the upper one on every GPU.
    const float NUDGE = 1e-3;
    float count = floor(levels + 0.5);
    vec3 band = min(floor(color.rgb * count + NUDGE), count - 1.0);
    return vec4(mix(color.rgb, band / (count - 1.0), amount), color.a);
  `,
});
