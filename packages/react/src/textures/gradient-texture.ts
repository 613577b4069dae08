'use client';

import { Problem, radians, type Box } from '../../../core/src/index.js';
import { defineTexture } from '../define/define-texture.js';
import { DITHER } from '../glsl/dither.js';
import { MAX_RAMP_COLORS, placesOf, ramp, RAMP_CHANGES, RAMP_SLOPES } from './ramp.js';

function parseStops(stops: readonly number[]): readonly number[] {
  if (Array.isArray(stops) && stops.every(Number.isFinite)) return stops;
  throw new Problem('invalid-prop', `stops is ${String(stops)}, but must be a list of finite numbers`);
}

/** The weights of `uv.x` and `uv.y` for the way from a linear gradient's middle, and then its length in pixels. */
function lineOf(angle: number, { width, height, pixelRatio }: Box): number[] {
  const [x, y] = [Math.sin(radians(angle)) * width, -Math.cos(radians(angle)) * height];
  const span = Math.abs(x) + Math.abs(y);
  return [x / span, y / span, span * pixelRatio];
}

const SHADES = {
  linear: 'return ramp(dot(uv - 0.5, line.xy) + 0.5, line.z);',
  radial: /* glsl */ `
    float span = length(max(center, 1.0 - center) * size);
    return ramp(length((uv - center) * size) / span, span * pixelRatio);
  `,
  conic: /* glsl */ `
    vec2 offset = (uv - center) * size * pixelRatio;
    float at = fract((atan(offset.x, 1e-9 - offset.y) - angle) / (2.0 * PI));
    float pixelsAround = max(2.0 * PI * length(offset), 1.0);
    // Where the two ends meet, a pixel takes its share of each.
    float beyond = max(0.5 - min(at, 1.0 - at) * pixelsAround, 0.0);
    return mix(ramp(at, pixelsAround), ramp(step(at, 0.5)), beyond);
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
  uniforms: {
    changes: RAMP_CHANGES,
    slopes: RAMP_SLOPES,
    line: { type: 'vec3', value: ({ angle }, { box }) => lineOf(angle, box) },
  },
  cost: 2,
  shape: ({ type, colors, stops }) => ({ type, count: colors.length / 4, hasStops: !!stops }),
  code: ({ type, count, hasStops }) => ({
    helpers: `${DITHER}${ramp(count, hasStops)}vec4 shadeAt(vec2 uv){${SHADES[type]}}`,
  }),
  sample: 'return debanded(shadeAt(uv), uv);',
});
