'use client';

import { defineFilter } from '../../define/define-filter.js';
import { TWO_TONE } from './two-tone-glsl.js';

/** CSS has no step, so the stand-in is a steep ramp. */
const LEAST_CSS_RAMP = 0.01;

/** Makes every pixel one of two colours, by whether it is lighter or darker than a level. */
export const ThresholdFilter = /* @__PURE__ */ defineFilter({
  name: 'ThresholdFilter',
  props: {
    /** The lightness that divides the two, from 0 for black to 1 for white. */
    level: { type: 'number', default: 0.5, min: 0, max: 1 },
    /** The span of lightness around `level` that is blended, which smooths the outlines. 0 is a hard cut. */
    softness: { type: 'number', default: 0.04, min: 0, max: 1, range: [0, 0.5] },
    /** The colour below the level. It may be transparent. */
    shadows: { type: 'color', default: '#000' },
    /** The colour above the level. It may be transparent. */
    highlights: { type: 'color', default: '#fff' },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  helpers: TWO_TONE,
  exactAtNeutral: true,
  color: /* glsl */ `
    // A pixel exactly at the level counts as light, whichever way it was rounded.
    const float NUDGE = 1e-5;
    float share = (luminance(color.rgb) - level + NUDGE) / max(softness, NUDGE) + 0.5;
    return twoTone(color, clamp(share, 0.0, 1.0));
  `,
  standIn({ level, softness, amount }) {
    const gain = 0.5 / Math.max(level, LEAST_CSS_RAMP);
    const contrast = 1 / Math.max(softness * gain, LEAST_CSS_RAMP);
    // A part of the way there, most of the picture's own tones remain.
    const steps = amount < 1 ? `contrast(${1 + amount})` : `brightness(${gain}) contrast(${contrast})`;
    return `grayscale(${amount}) ${steps}`;
  },
});
