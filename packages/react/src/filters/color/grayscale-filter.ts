'use client';

import { defineFilter } from '../../define/define-filter.js';
import { LUMINANCE } from '../../glsl/luminance.js';

/** Takes the colour out, as CSS's `grayscale()` does. */
export const GrayscaleFilter = /* @__PURE__ */ defineFilter({
  name: 'GrayscaleFilter',
  props: {
    /** 1 is wholly grey, and 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  helpers: LUMINANCE,
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(mix(color.rgb, vec3(luminance(color.rgb)), amount), color.a);`,
  standIn: ({ amount }) => `grayscale(${amount})`,
});
