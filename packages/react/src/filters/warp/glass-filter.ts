'use client';

import { defineFilter } from '../../define/define-filter.js';
import { HASH } from '../../glsl/hash.js';
import { NOISE } from '../../glsl/noise.js';
import { ROTATION } from '../../glsl/rotation.js';
import { SPLIT } from '../../glsl/split.js';
import { edgeProp } from '../edge-prop.js';

const ribs = (axes: string) => /* glsl */ `
  vec2 slopeAt(vec2 place) {
    vec2 across = 2.0 * fract(place) - 1.0;
    return ${axes} * 0.6 * across * inversesqrt(1.0 - 0.7 * across * across);
  }
`;

const DIMPLES = /* glsl */ `
  vec2 slopeAt(vec2 place) {
    const float CRISPNESS = 11.0;
    vec3 sum = vec3(0);
    for (int i = 0; i < 9; i++) {
      vec2 cell = floor(place) + vec2(i % 3, i / 3) - 1.0;
      vec2 away = place - cell - 0.15 - 0.7 * hash3(vec3(cell, 0)).xy;
      sum += vec3(away, 1) * exp(-CRISPNESS * dot(away, away));
    }
    return 1.4 * sum.xy / sum.z;
  }
`;

const RIPPLES = /* glsl */ `
  ${NOISE}
  vec2 slopeAt(vec2 place) {
    const float STEP = 0.1;
    place *= vec2(0.8, 0.45);
    place += 0.45 * noise(0.7 * place.yx + 31.0);
    vec2 ahead = vec2(noise(place + vec2(STEP, 0)), noise(place + vec2(0, STEP)));
    return vec2(0.36, 0.22) * (ahead - noise(place)) / STEP;
  }
`;

/** Each gives the slope of the surface, from about -1 to 1, at a place measured in `cellSize`. */
const SURFACES = { fluted: ribs('vec2(1, 0)'), tiles: ribs('vec2(1)'), hammered: DIMPLES, rippled: RIPPLES };

const CLEAR = 'return splitSource(uv + bend, shift);';

const FROSTED = /* glsl */ `
  const float TAPS = 6.0;
  const float GOLDEN_ANGLE = 2.39996;
  vec3 grain = hash3(vec3(uv * size, 1));
  vec4 sum = vec4(0);
  for (float tap = side; tap < TAPS; tap += 2.0) {
    vec2 scatter = rotated(vec2(sqrt((tap + grain.x) / TAPS), 0), GOLDEN_ANGLE * tap + 2.0 * PI * grain.y);
    sum += splitSource(uv + bend + frost * scatter / size, shift);
  }
  return sum * 2.0 / TAPS;
`;

/** Shows the picture through a sheet of patterned glass, which bends it, parts its colours and catches the light. */
export const GlassFilter = /* @__PURE__ */ defineFilter({
  name: 'GlassFilter',
  props: {
    /** The shape of the surface. */
    pattern: { type: 'enum', options: ['fluted', 'tiles', 'hammered', 'rippled'], default: 'fluted' },
    /** The width of one rib, tile, dimple or ripple. */
    cellSize: { type: 'length', default: 44, min: 2, range: [8, 200] },
    /** Turns the pattern clockwise. */
    angle: { type: 'angle', default: 0, range: [-90, 90] },
    /** How far the steepest part bends the view, as a share of `cellSize`. */
    refraction: { type: 'number', default: 0.8, range: [-2, 2] },
    /** How much further blue bends than red. */
    dispersion: { type: 'number', default: 0.3, min: 0, max: 1 },
    /** How far a sanded surface scatters the view. */
    frost: { type: 'length', default: 0, min: 0, range: [0, 20] },
    /** The strength of its highlights and shadows. */
    shine: { type: 'number', default: 0.5, min: 0, max: 1 },
    /** What lies outside the picture. */
    edge: /* @__PURE__ */ edgeProp('mirror'),
  },
  neutral: ({ refraction, frost, shine }) => !refraction && !frost && !shine,
  standIn: ({ cellSize, refraction, frost }) => `blur(${(cellSize * Math.abs(refraction)) / 8 + frost / 2}px)`,
  shape: ({ pattern, frost }) => ({ pattern, isFrosted: frost > 0 }),
  code: ({ pattern, isFrosted }) => ({
    helpers: /* glsl */ `
      ${HASH + ROTATION + SPLIT + SURFACES[pattern]}
      vec4 seenThrough(vec2 uv, vec2 bend, float side) {
        vec2 shift = 0.1 * dispersion * bend;
        ${isFrosted ? FROSTED : CLEAR}
      }
      vec4 lit(vec4 seen, vec2 slope) {
        const vec2 TO_LIGHT = vec2(-0.92, -0.39);
        float facing = dot(slope, TO_LIGHT);
        // It mirrors a lamp at one tilt only, and passes less light where it is steep and turned away.
        vec2 miss = vec2(facing - 0.6, dot(slope, vec2(TO_LIGHT.y, -TO_LIGHT.x)));
        float glint = exp(-dot(miss * miss, vec2(70, 7)));
        float shadow = 0.5 * smoothstep(0.3, 1.1, -facing);
        float sheen = (0.4 + 0.7 * seen.g) * glint + 0.14 * max(facing, 0.0) + 0.04;
        return vec4(mix(seen.rgb * (1.0 - shine * shadow), seen.aaa, shine * sheen), seen.a);
      }
      vec4 halfPixel(vec2 uv, float side) {
        vec2 place = rotated((uv - 0.5) * size, -angle) + (0.5 * side - 0.25) / pixelRatio;
        vec2 slope = rotated(slopeAt(place / cellSize), angle);
        return 0.5 * lit(seenThrough(uv, slope * refraction * cellSize / size, side), slope);
      }
    `,
  }),
  // The glass squeezes the view and breaks it at each rib, so one ray to a pixel would be jagged.
  sample: 'return halfPixel(uv, 0.0) + halfPixel(uv, 1.0);',
});
