'use client';

import { defineFilter } from '../../define/define-filter.js';

/** Multiplies every colour, as CSS's `brightness()` does. */
export const BrightnessFilter = /* @__PURE__ */ defineFilter({
  name: 'BrightnessFilter',
  props: {
    /** The factor: 0 is black, and 1 leaves the picture alone. */
    amount: { type: 'number', default: 1.25, min: 0, range: [0, 3], neutral: 1 },
  },
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(color.rgb * amount, color.a);`,
  standIn: ({ amount }) => `brightness(${amount})`,
});
