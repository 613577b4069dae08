'use client';

import { defineFilter } from '../../define/define-filter.js';
import { TWO_TONE } from './two-tone-glsl.js';

/** Prints the picture in two inks: one for its shadows, one for its highlights. */
export const DuotoneFilter = /* @__PURE__ */ defineFilter({
  name: 'DuotoneFilter',
  props: {
    /** What black becomes. It may be transparent. */
    shadows: { type: 'color', default: '#0c0560' },
    /** What white becomes. It may be transparent. */
    highlights: { type: 'color', default: '#96ffe1' },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  helpers: TWO_TONE,
  exactAtNeutral: true,
  color: /* glsl */ `return twoTone(color, luminance(color.rgb));`,
  standIn: ({ amount }) => `grayscale(${amount})`,
});
