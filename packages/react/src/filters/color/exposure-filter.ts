'use client';

import { defineFilter } from '../../define/define-filter.js';
import { LIGHT_GAIN, rootOf } from './light-gain.js';

/** The power that sRGB's curve comes closest to. */
const GAMMA = 2.2;

/** Changes the amount of light, as a camera's exposure does. */
export const ExposureFilter = /* @__PURE__ */ defineFilter({
  name: 'ExposureFilter',
  props: {
    /** Each stop doubles the light, and each below 0 halves it. */
    stops: { type: 'number', default: 0.7, min: -16, max: 16, range: [-3, 3], step: 0.1, neutral: 0 },
  },
  uniforms: {
    gain: { type: 'float', value: ({ stops }) => 2 ** stops },
    root: { type: 'float', value: ({ stops }) => rootOf(2 ** stops) },
  },
  helpers: LIGHT_GAIN,
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(gained(color.rgb), color.a);`,
  standIn: ({ stops }) => `brightness(${(2 ** (stops / GAMMA)).toFixed(3)})`,
});
