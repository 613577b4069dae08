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
    const mat3 SEPIA = mat3(0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131);
    return vec4(mix(color.rgb, color.rgb * SEPIA, amount), color.a);
  `,
  standIn: ({ amount }) => `sepia(${amount})`,
});
