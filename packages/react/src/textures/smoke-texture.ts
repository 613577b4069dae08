'use client';

import { defineTexture } from '../define/define-texture.js';
import { DITHER } from '../glsl/dither.js';
import { EDDIES } from '../glsl/eddies.js';
import { MOTION } from '../glsl/motion.js';
import { NOISE } from '../glsl/noise.js';

/** A plume of smoke that curls and thins as it rises, on a transparent background. */
export const SmokeTexture = /* @__PURE__ */ defineTexture({
  name: 'SmokeTexture',
  props: {
    /** The colour of its lit side. */
    color: { type: 'color', default: '#d5d9e2' },
    /** How much it hides what is behind it. */
    density: { type: 'number', default: 1, min: 0, range: [0, 4] },
    /** Where it rises from. */
    origin: { type: 'point', default: [0.5, 1.05] },
    /** The width of its foot as a share of the picture's. Past 1 it is a bank of fog. */
    spread: { type: 'number', default: 0.12, min: 0, range: [0, 2] },
    /** How high it rises before it is gone, as a share of the picture's height. */
    reach: { type: 'number', default: 1.3, min: 0.01, range: [0.2, 2] },
    /** How much it curls. */
    turbulence: { type: 'number', default: 0.6, min: 0, max: 1 },
    /** How far it leans to the right. */
    wind: { type: 'angle', default: 0, min: -60, max: 60 },
    /** How fast it rises. 0 holds it still. */
    speed: { type: 'number', default: 1, range: [0, 4], clock: true },
    /** Another number gives another plume. */
    seed: { type: 'number', default: 0, range: [0, 100], step: 1 },
  },
  standIn: ({ color, density, origin: [x, y], spread, reach }) => {
    const thickest = `color-mix(in srgb, ${color} ${Math.min(density * 50, 100)}%, #0000)`;
    return `radial-gradient(${spread * 50 + 15}% ${reach * 80}% at ${x * 100}% ${y * 100}%, ${thickest}, #0000)`;
  },
  helpers: /* glsl */ `
    ${DITHER + MOTION + NOISE + EDDIES}
    float billows(vec2 gas) {
      return noise(vec2(3.0 * gas.x, 2.4 * gas.y - drift(0.36)))
        + 0.5 * noise(vec2(6.7 * gas.x + 5.0, 5.3 * gas.y - drift(0.87)));
    }
    float wisps(vec2 gas) {
      return 0.3 * noise(vec2(14.3 * gas.x + 9.0, 10.9 * gas.y - drift(1.66)))
        + 0.19 * noise(vec2(31.0 * gas.x, 22.0 * gas.y - drift(3.5)));
    }
    // The premultiplied colour of one veil, at a place measured in plume heights from its foot.
    vec4 veil(vec2 place, float depth) {
      const vec2 TO_LIGHT = vec2(-0.03, 0.035);
      float up = max(place.y, 0.0);
      vec2 shift = vec2(depth + mod(3.7 * seed, 100.0), depth);
      vec2 gas = stirred(1.5 * place + shift, turbulence * min(0.25 + 1.8 * up, 1.1), 0.15);
      float halfWidth = 0.5 * spread * size.x / (size.y * reach) + 0.36 * up + 0.005;
      float aside = mix(place.x, (gas.x - shift.x) / 1.5, min(0.2 + 2.0 * up, 0.8)) / halfWidth;
      if (abs(aside) > 1.6) return vec4(0);
      float body = billows(gas);
      float detail = wisps(gas);
      float plume = exp(-1.6 * aside * aside) * smoothstep(-0.02, 0.06, place.y);
      float mass = max(plume * (0.75 - 0.45 * up + 0.8 * (body + detail)) - 0.05, 0.0);
      float cover = 1.0 - exp(-2.2 * density * mass * sqrt(mass) * (1.0 - smoothstep(0.25, 1.0, up)));
      // Where there is more smoke towards the light, this is in its shadow.
      float light = clamp(0.78 + 0.9 * (body - billows(gas + TO_LIGHT)) + 0.3 * detail - 0.1 * aside, 0.35, 1.0);
      return vec4(color.rgb * light, 1) * cover;
    }
  `,
  sample: /* glsl */ `
    vec2 place = (uv - origin) * vec2(size.x / size.y, -1) / reach;
    place = upwind(place, wind);
    vec4 back = veil(place, 7.9) * vec4(0.6, 0.6, 0.6, 0.8);
    vec4 front = veil(place, 0.0);
    return debanded((front + back * (1.0 - front.a)) * color.a, uv);
  `,
});
