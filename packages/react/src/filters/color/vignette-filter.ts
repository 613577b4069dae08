'use client';

import { pair } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { usesDefaults } from '../../define/uses-defaults.js';

/** Keeps the edge of the shade from dividing by zero when `outer` meets `inner`. */
const LEAST_SOFTNESS = 1e-4;

const PLACE_AND_TINT = ['center', 'tint'];

const FROM_PROPS = /* glsl */ `
vec2 middle() {
  return center;
}
vec3 shaded(vec3 rgb, float shade) {
  return mix(rgb, tint.rgb, shade);
}
`;

const CENTRED_BLACK = /* glsl */ `
vec2 middle() {
  return vec2(0.5);
}
vec3 shaded(vec3 rgb, float shade) {
  return rgb * (1.0 - shade);
}
`;

/** Shades the picture towards its corners, which draws the eye to the middle. */
export const VignetteFilter = /* @__PURE__ */ defineFilter({
  name: 'VignetteFilter',
  props: {
    /** How far the corners go towards `tint`. 0 leaves the picture alone. */
    amount: { type: 'number', default: 0.6, min: 0, max: 1, neutral: 0 },
    /** Where the shade begins, on an oval that is 0 in the middle and 1 at the corners. */
    inner: { type: 'number', default: 0.4, min: 0, range: [0, 1] },
    /** Where the shade reaches its full strength, on the same scale. */
    outer: { type: 'number', default: 1, min: 0, range: [0, 1.5] },
    /** The middle of the oval. */
    center: { type: 'point', default: [0.5, 0.5] },
    /** The colour of the shade. Its alpha weakens it. */
    tint: { type: 'color', default: '#000' },
  },
  uniforms: {
    // The scale and offset that turn a distance in uv into the share of the way from inner to outer.
    ramp: {
      type: 'vec2',
      value: ({ inner, outer }) => {
        const softness = Math.max(outer - inner, LEAST_SOFTNESS);
        return pair(Math.SQRT2 / softness, -inner / softness);
      },
    },
    strength: { type: 'float', value: ({ amount, tint }) => amount * tint[3] },
  },
  // The usual vignette needs five uniforms fewer.
  shape: (_, context) => usesDefaults(context, PLACE_AND_TINT),
  code: (isUsual) => ({ helpers: isUsual ? CENTRED_BLACK : FROM_PROPS }),
  exactAtNeutral: true,
  color: /* glsl */ `
    float share = clamp(distance(uv, middle()) * ramp.x + ramp.y, 0.0, 1.0);
    return vec4(shaded(color.rgb, share * share * (3.0 - 2.0 * share) * strength), color.a);
  `,
});
