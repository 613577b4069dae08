'use client';

import { defineFilter } from '../../define/define-filter.js';
import { CSS_GREY } from './css-grey.js';

/** Makes colours stronger or weaker, as CSS's `saturate()` does. */
export const SaturateFilter = /* @__PURE__ */ defineFilter({
  name: 'SaturateFilter',
  props: {
    /** The factor: 0 is grey, and 1 leaves the picture alone. */
    amount: { type: 'number', default: 1.6, min: 0, range: [0, 3], neutral: 1 },
  },
  exactAtNeutral: true,
  color: /* glsl */ `
    float grey = dot(color.rgb, ${CSS_GREY});
    return vec4(color.rgb * amount + (grey - grey * amount), color.a);
  `,
  standIn: ({ amount }) => `saturate(${amount})`,
});
