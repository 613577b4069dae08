'use client';

import { Problem } from '../../../core/src/index.js';
import { defineTexture } from '../define/define-texture.js';
import { DITHER } from '../glsl/dither.js';
import { MAX_RAMP_COLORS, placesOf, ramp, RAMP_UNIFORMS } from './ramp.js';

function parseStops(stops: readonly number[]): readonly number[] {
  if (Array.isArray(stops) && stops.every(Number.isFinite)) return stops;
  throw new Problem('invalid-prop', `stops is ${String(stops)}, but must be a list of finite numbers`);
}

const SHADES = {
  linear: /* glsl */ `
    vec2 along = vec2(sin(angle), -cos(angle));
    float span = dot(abs(along), size);
    return ramp(dot((uv - 0.5) * size, along) / span + 0.5, 1.0 / (span * pixelRatio));
  `,
  radial: /* glsl */ `
    float span = length(max(center, 1.0 - center) * size);
    return ramp(length((uv - center) * size) / span, 1.0 / (span * pixelRatio));
  `,
  conic: /* glsl */ `
    vec2 offset = (uv - center) * size * pixelRatio;
    float at = fract((atan(offset.x, 1e-9 - offset.y) - angle) / (2.0 * PI));
    float blur = 1.0 / max(2.0 * PI * length(offset), 1.0);
    // Where the two ends meet, a pixel takes its share of each.
    float beyond = max(0.5 - min(at, 1.0 - at) / blur, 0.0);
    return mix(ramp(at, blur), ramp(step(at, 0.5), 1e-6), beyond);
  `,
};

/** A linear, radial or conic gradient, laid out as CSS lays it out, and dithered so that it shows no bands. */
export const GradientTexture = /* @__PURE__ */ defineTexture({
  name: 'GradientTexture',
  props: {
    /** Up to 16 CSS colours. */
    colors: { type: 'colors', default: ['#2b1a78', '#c2389b', '#ffb36b'], max: MAX_RAMP_COLORS },
    /** The place of each colour, from 0 to 1. The default is even spacing. Two equal places make a hard edge. */
    stops: { type: 'data', parse: parseStops },
    /** Along a line, out to the farthest corner in circles, or round a point. */
    type: { type: 'enum', options: ['linear', 'radial', 'conic'], default: 'linear' },
    /** Where `linear` heads and `conic` starts, clockwise from the top. */
    angle: { type: 'angle', default: 135 },
    /** The middle of `radial` and `conic`. */
    center: { type: 'point', default: [0.5, 0.5] },
  },
  standIn: ({ colors, stops, type, angle, center: [x, y] }) => {
    const at = `at ${x * 100}% ${y * 100}%`;
    const layout = { linear: `${angle}deg`, radial: `circle ${at}`, conic: `from ${angle}deg ${at}` }[type];
    const list = placesOf(colors.length, stops).map((place, index) => `${colors[index]} ${place * 100}%`);
    return colors.length > 1 ? `${type}-gradient(${layout} in srgb, ${list.join(', ')})` : colors[0];
  },
  uniforms: RAMP_UNIFORMS,
  cost: 2,
  shape: ({ type, colors }) => ({ type, count: colors.length / 4 }),
  code: ({ type, count }) => ({ helpers: `${DITHER}${ramp(count)}vec4 shadeAt(vec2 uv){${SHADES[type]}}` }),
  sample: 'return debanded(shadeAt(uv), uv);',
});
