'use client';

import { defineFilter } from '../../define/define-filter.js';

/** Pushes every colour away from middle grey, as CSS's `contrast()` does. */
export const ContrastFilter = /* @__PURE__ */ defineFilter({
  name: 'ContrastFilter',
  props: {
    /** The factor: 0 is flat grey, and 1 leaves the picture alone. */
    amount: { type: 'number', default: 1.3, min: 0, range: [0, 3], neutral: 1 },
  },
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(color.rgb * amount + (0.5 - 0.5 * amount), color.a);`,
  standIn: ({ amount }) => `contrast(${amount})`,
});
