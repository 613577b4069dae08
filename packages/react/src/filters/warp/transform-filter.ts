'use client';

import { radians, type Box, type Point } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { edgeProp } from '../edge-prop.js';

/** Below this scale one read skips pixels of the input, and fine detail would shimmer. */
const SMALLEST_PLAIN_SCALE = 0.6;
/** Stands for a scale of 0, which has no inverse. */
const TINY_SCALE = 1e-6;

/** The matrix that takes an offset in the result's `uv` back to one in the input's. */
function inverseMatrix(scale: Point, degrees: number, { width, height }: Box): number[] {
  const [x, y] = [scale[0] || TINY_SCALE, scale[1] || TINY_SCALE];
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return [cos / x, (-sin * width) / (y * height), (sin * height) / (x * width), cos / y];
}

const AVERAGED = /* glsl */ `
  const float MAX_TAPS = 8.0;
  vec2 pixel = 1.0 / resolution;
  float taps = min(ceil(1.0 / min(abs(scale.x), abs(scale.y))), MAX_TAPS);
  vec4 sum = vec4(0);
  for (float y = 0.5; y < taps; y++)
    for (float x = 0.5; x < taps; x++) sum += source(placeOf(uv + (vec2(x, y) / taps - 0.5) * pixel));
  return sum / (taps * taps);
`;

/** Moves, turns and scales the picture, as CSS's `translate`, `rotate` and `scale` do. Each starts at rest. */
export const TransformFilter = /* @__PURE__ */ defineFilter({
  name: 'TransformFilter',
  props: {
    /** `[x, y]` in lengths, to the right and down. */
    translate: { type: 'point', default: [0, 0], neutral: [0, 0], range: [-480, 480] },
    /** Turns it clockwise. */
    rotate: { type: 'angle', default: 0, neutral: 0, range: [-180, 180] },
    /** One factor, or `[x, y]`. A negative one flips the picture. */
    scale: {
      type: 'point',
      default: [1, 1],
      neutral: [1, 1],
      range: [-2, 4],
      parse: (scale: number | Point): Point => (typeof scale === 'number' ? [scale, scale] : scale),
    },
    /** The point that it turns and scales about. */
    origin: { type: 'point', default: [0.5, 0.5] },
    /** What lies outside the picture. */
    edge: /* @__PURE__ */ edgeProp('transparent'),
  },
  standIn: ({ translate: [x, y], rotate, scale, origin }) => ({
    transform: `translate(${x}px, ${y}px) rotate(${rotate}deg) scale(${scale[0]}, ${scale[1]})`,
    transformOrigin: `${origin[0] * 100}% ${origin[1] * 100}%`,
  }),
  uniforms: { undo: { type: 'mat2', value: ({ scale, rotate }, { box }) => inverseMatrix(scale, rotate, box) } },
  helpers: /* glsl */ `
    vec2 placeOf(vec2 uv) {
      return origin + undo * (uv - origin - translate / size);
    }
  `,
  exactAtNeutral: true,
  warp: 'return placeOf(uv);',
  shape: ({ scale }) => scale.some((factor) => Math.abs(factor) < SMALLEST_PLAIN_SCALE),
  code: (shrinks) => (shrinks ? { warp: undefined, sample: AVERAGED } : {}),
});
