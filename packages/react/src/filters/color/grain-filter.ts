'use client';

import { defineFilter } from '../../define/define-filter.js';
import { HASH } from '../../glsl/hash.js';
import { LUMINANCE } from '../../glsl/luminance.js';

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
  helpers: /* glsl */ `
    ${HASH}
    ${LUMINANCE}
    // Three numbers of variance 1, blended across a grid of triangles that is turned away from the pixels' own.
    vec3 grainAt(vec2 point, float pattern) {
      const mat2 TO_GRID = mat2(1.132, 0.369, -0.246, 0.796);
      const float UNIT_VARIANCE = sqrt(12.0);
      vec2 place = TO_GRID * point;
      vec2 share = fract(place);
      float side = step(share.y, share.x);
      vec3 weights = vec3(1.0 - max(share.x, share.y), abs(share.x - share.y), min(share.x, share.y));
      vec3 corner = vec3(floor(place), pattern);
      mat3 grains = mat3(hash3(corner), hash3(corner + vec3(side, 1.0 - side, 0)), hash3(corner + vec3(1, 1, 0)));
      return (grains * weights - 0.5) * UNIT_VARIANCE / length(weights);
    }
  `,
  exactAtNeutral: true,
  color: /* glsl */ `
    const float PATTERNS_PER_SEED = 7919.0;
    vec3 noise = grainAt(uv * size / grainSize, floor(time) + floor(seed) * PATTERNS_PER_SEED);
    float mean = dot(noise, vec3(1.0 / 3.0));
    vec3 grain = mean * sqrt(3.0 - 2.0 * colorfulness * colorfulness) + (noise - mean) * colorfulness;
    float tone = luminance(color.rgb);
    // Grains smaller than a pixel average out.
    grain *= min(grainSize * pixelRatio, 1.0);
    return vec4(color.rgb + grain * amount * sqrt(max(4.0 * tone * (1.0 - tone), 0.0)), color.a);
  `,
});
