'use client';

import { defineFilter } from '../../define/define-filter.js';

/** Tones the picture brown like an old print, as CSS's `sepia()` does. */
export const SepiaFilter = /* @__PURE__ */ defineFilter({
  name: 'SepiaFilter',
  props: {
    /** 1 is wholly sepia, and 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  exactAtNeutral: true,
  color: /* glsl */ `
    // The rows of CSS's matrix are multiples of the first, to within a third of an 8-bit level.
    const vec3 BROWN = vec3(1, 0.8907, 0.6936);
    float tone = dot(color.rgb, vec3(0.393, 0.769, 0.189));
    return vec4(color.rgb * (1.0 - amount) + BROWN * (tone * amount), color.a);
  `,
  standIn: ({ amount }) => `sepia(${amount})`,
});
