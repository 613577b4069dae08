'use client';

import { defineFilter } from '../../define/define-filter.js';

/** Makes colours stronger or weaker, as CSS's `saturate()` does. */
export const SaturateFilter = /* @__PURE__ */ defineFilter({
  name: 'SaturateFilter',
  props: {
    /** The factor: 0 is grey, and 1 leaves the picture alone. */
    amount: { type: 'number', default: 1.6, min: 0, range: [0, 3], neutral: 1 },
  },
  color: /* glsl */ `
    // CSS rounds these weights here, though not in grayscale().
    float grey = dot(color.rgb, vec3(0.213, 0.715, 0.072));
    return vec4(grey + (color.rgb - grey) * amount, color.a);
  `,
  standIn: ({ amount }) => `saturate(${amount})`,
});
