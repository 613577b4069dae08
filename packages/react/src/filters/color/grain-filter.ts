'use client';

import { pair } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { HASH } from '../../glsl/hash.js';
import { LUMINANCE } from '../../glsl/luminance.js';

const PATTERNS_PER_SEED = 7919;

/** Adds film grain, which is strongest in the middle tones and leaves black and white clean. */
export const GrainFilter = /* @__PURE__ */ defineFilter({
  name: 'GrainFilter',
  props: {
    /** The grain's standard deviation at middle grey, where 1 is white. 0 leaves the picture alone. */
    amount: { type: 'number', default: 0.035, min: 0, max: 1, range: [0, 0.25], neutral: 0 },
    /** The distance between grains. */
    grainSize: { type: 'length', default: 1.4, min: 0.1, range: [0.5, 6] },
    /** 0 is the grey grain of silver film, and 1 gives each channel its own. */
    colorfulness: { type: 'number', default: 0.25, min: 0, max: 1 },
    /** New patterns a second, such as 24 for film. At 0 the grain stands still and the canvas sleeps. */
    speed: { type: 'number', default: 0, min: 0, range: [0, 60], step: 1, clock: true },
    /** Each whole number gives another pattern. */
    seed: { type: 'number', default: 0, range: [0, 100], step: 1 },
  },
  animated: true,
  uniforms: {
    grains: { type: 'vec2', value: ({ grainSize }, { box }) => pair(box.width / grainSize, box.height / grainSize) },
    pattern: { type: 'int', value: ({ seed }, { time }) => Math.floor(time) + Math.floor(seed) * PATTERNS_PER_SEED },
    // The weights of a channel's own noise, and of the sum of all three.
    gains: {
      type: 'vec2',
      value({ amount, grainSize, colorfulness }, { box }) {
        // Grains smaller than a pixel average out.
        const deviation = amount * Math.min(grainSize * box.pixelRatio, 1);
        const shared = (Math.sqrt(3 - 2 * colorfulness ** 2) - colorfulness) / 3;
        return pair(deviation * colorfulness, deviation * shared);
      },
    },
  },
  helpers: /* glsl */ `
    ${HASH}
    ${LUMINANCE}
    // Three random numbers, blended across a grid of triangles that is turned away from the pixels' own.
    vec3 noiseAt(vec2 point, float variance) {
      const mat2 TO_GRID = mat2(1.132, 0.369, -0.246, 0.796);
      const float UNIT_DEVIATION = sqrt(3.0) / 2147483648.0;
      vec2 place = TO_GRID * point;
      vec2 corner = floor(place);
      vec2 share = place - corner;
      float most = max(share.x, share.y);
      float least = min(share.x, share.y);
      vec3 weights = vec3(1.0 - most, most - least, least);
      uint key = uint(int(corner.x)) * STRIDE.x + uint(int(corner.y)) * STRIDE.y + uint(pattern) * STRIDE.z;
      mat3 corners = mat3(
        centred(scramble(key)),
        centred(scramble(key + STRIDE.y + uint(share.x > share.y) * (STRIDE.x - STRIDE.y))),
        centred(scramble(key + (STRIDE.x + STRIDE.y)))
      );
      return corners * weights * (UNIT_DEVIATION * sqrt(variance / dot(weights, weights)));
    }
  `,
  exactAtNeutral: true,
  color: /* glsl */ `
    float tone = luminance(color.rgb);
    vec3 noise = noiseAt(uv * grains, max(4.0 * tone * (1.0 - tone), 0.0));
    return vec4(color.rgb + noise * gains.x + (noise.r + noise.g + noise.b) * gains.y, color.a);
  `,
});
