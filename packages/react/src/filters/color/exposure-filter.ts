'use client';

import { defineFilter } from '../../define/define-filter.js';
import { SRGB } from '../../glsl/srgb.js';

/** The power that sRGB's curve comes closest to. */
const GAMMA = 2.2;

/** Changes the amount of light, as a camera's exposure does. */
export const ExposureFilter = /* @__PURE__ */ defineFilter({
  name: 'ExposureFilter',
  props: {
    /** Each stop doubles the light, and each below 0 halves it. */
    stops: { type: 'number', default: 0.7, min: -16, max: 16, range: [-3, 3], step: 0.1, neutral: 0 },
  },
  uniforms: { gain: { type: 'float', value: ({ stops }) => 2 ** stops } },
  helpers: SRGB,
  color: /* glsl */ `return vec4(toSrgb(toLinear(color.rgb) * gain), color.a);`,
  standIn: ({ stops }) => `brightness(${(2 ** (stops / GAMMA)).toFixed(3)})`,
});
