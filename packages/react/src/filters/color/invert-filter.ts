'use client';

import { defineFilter } from '../../define/define-filter.js';

/** Turns the picture into its negative, as CSS's `invert()` does. */
export const InvertFilter = /* @__PURE__ */ defineFilter({
  name: 'InvertFilter',
  props: {
    /** 1 is the negative, 0.5 is flat grey, and 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(mix(color.rgb, 1.0 - color.rgb, amount), color.a);`,
  standIn: ({ amount }) => `invert(${amount})`,
});
