'use client';

import type { Point } from '../../../core/src/index.js';
import { defineTexture } from '../define/define-texture.js';
import { DITHER } from '../glsl/dither.js';
import { HASH } from '../glsl/hash.js';
import { MOTION } from '../glsl/motion.js';
import { unrolled } from '../glsl/unrolled.js';

const MAX_COLORS = 8;

/** Where each colour is strongest. They wander about places on a ring, so that none ever hides another. */
const spotsAt = (count: number, seed: number, time: number): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const own = 2.4 * index + 1.7 * seed;
    const bearing = (2 * Math.PI * index) / count + 3.7 + seed + 0.05 * time + 0.3 * Math.sin(0.23 * time + own);
    const reach = 0.42 + 0.12 * Math.sin(0.31 * time + 1.9 * own);
    return [0.5 + reach * Math.cos(bearing), 0.5 + reach * Math.sin(bearing)];
  });

/** Soft fields of colour that fold slowly into each other, for backgrounds. */
export const MeshGradientTexture = /* @__PURE__ */ defineTexture({
  name: 'MeshGradientTexture',
  props: {
    /** Up to 8 CSS colours, which start clockwise from the top left. */
    colors: { type: 'colors', default: ['#1b1464', '#6d3bf5', '#ff5fa2', '#ffc07a', '#35b8f2'], max: MAX_COLORS },
    /** How much the fields are bent into folds. */
    distortion: { type: 'number', default: 0.6, min: 0, max: 1 },
    /** The strength of a still film grain. */
    grain: { type: 'number', default: 0, min: 0, max: 1 },
    /** How fast it flows. 0 holds it still. */
    speed: { type: 'number', default: 1, range: [0, 5], clock: true },
    /** Another number gives another arrangement. */
    seed: { type: 'number', default: 0, range: [0, 100], step: 1 },
  },
  standIn: ({ colors, seed }) =>
    spotsAt(colors.length, seed, 0)
      .map(
        ([x, y], i) => `radial-gradient(at ${Math.round(x * 100)}% ${Math.round(y * 100)}%, ${colors[i]}, #0000 55%)`,
      )
      .concat(colors.slice(0, 1))
      .join(', '),
  uniforms: {
    spots: {
      type: `vec2[${MAX_COLORS}]`,
      value: ({ colors, seed }, { time }) => spotsAt(colors.length / 4, seed, time).flat(),
    },
  },
  helpers: /* glsl */ `
    ${DITHER + HASH + MOTION}
    vec2 folded(vec2 uv) {
      vec2 shape = sqrt(size / size.yx);
      vec2 place = (uv - 0.5) * shape;
      float start = mod(seed, 2.0 * PI);
      place.y += 0.26 * distortion * sin(4.1 * place.x + start + phase(0.29));
      place.x += 0.30 * distortion * sin(5.3 * place.y + 2.0 * start + 1.0 - phase(0.23));
      place.y += 0.14 * distortion * sin(7.9 * place.x + 3.0 * start + 4.0 - phase(0.37));
      return place / shape + 0.5;
    }
    void addSpot(inout vec4 sum, inout float total, vec4 shade, vec2 away) {
      float spread = dot(away, away) + 0.14;
      float weight = 1.0 / (spread * spread * spread);
      // Squares stand for amounts of light, which mix without going muddy.
      sum += weight * premultiply(vec4(shade.rgb * shade.rgb, shade.a));
      total += weight;
    }
  `,
  shape: ({ colors }) => colors.length / 4,
  code: (count) => ({
    sample: /* glsl */ `
      vec2 place = folded(uv);
      vec4 sum = vec4(0);
      float total = 0.0;
      ${unrolled(count, (i) => `addSpot(sum, total, colors[${i}], place - spots[${i}]);`)}
      vec4 light = unpremultiply(sum / total);
      vec3 rgb = sqrt(light.rgb) + 0.2 * grain * (hash(uv * size) - 0.5);
      return debanded(premultiply(vec4(rgb, light.a)), uv);
    `,
  }),
});
