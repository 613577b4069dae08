'use client';

import { defineTexture } from '../define/define-texture.js';
import { EDDIES } from '../glsl/eddies.js';
import { EXPOSED } from '../glsl/exposed.js';
import { HASH } from '../glsl/hash.js';
import { MOTION } from '../glsl/motion.js';
import { NOISE } from '../glsl/noise.js';

/** Flames and sparks that rise from the bottom edge, on a transparent background. */
export const FireTexture = /* @__PURE__ */ defineTexture({
  name: 'FireTexture',
  props: {
    /** The colour of the flames' cooler parts. Hotter ones run towards white. */
    color: { type: 'color', default: '#ff7524' },
    /** How high the flames reach, as a share of the picture's height. */
    reach: { type: 'number', default: 0.8, min: 0.01, range: [0.1, 1.5] },
    /** The width of the fire as a share of the picture's. Past 1 it is a wall of flame. */
    spread: { type: 'number', default: 1.5, min: 0.01, range: [0.05, 2] },
    /** How brightly it burns. */
    intensity: { type: 'number', default: 1, min: 0, range: [0, 3] },
    /** How much the flames curl. */
    turbulence: { type: 'number', default: 0.5, min: 0, max: 1 },
    /** How far they lean to the right. */
    wind: { type: 'angle', default: 0, min: -60, max: 60 },
    /** How many sparks fly. */
    sparks: { type: 'number', default: 0.4, min: 0, max: 1 },
    /** How fast it burns. 0 holds it still. */
    speed: { type: 'number', default: 1, range: [0, 3], clock: true },
    /** Another number gives another fire. */
    seed: { type: 'number', default: 0, range: [0, 100], step: 1 },
  },
  standIn: ({ color, reach, spread }) => {
    const core = `color-mix(in srgb, ${color}, #ffd)`;
    return `radial-gradient(${spread * 60}% ${reach * 75}% at 50% 100%, ${core}, ${color} 35%, #0000)`;
  },
  helpers: /* glsl */ `
    ${HASH + MOTION + NOISE + EDDIES + EXPOSED}
    // One sheet of flame, at a place measured in flame heights from the ground.
    float sheet(vec2 place, float fuel, float depth) {
      float up = place.y;
      // Hot gas speeds up as it climbs, which draws its shapes out.
      vec2 flow = vec2(1.7 * place.x + depth, 1.75 * sqrt(up + 0.4));
      vec2 gas = stirred(flow, turbulence * (0.55 + 0.8 * min(up, 1.0)), 1.1);
      float tongues = noise(vec2(2.6 * gas.x, 1.6 * gas.y - drift(1.9)));
      float licks = noise(vec2(6.1 * gas.x + 7.0, 3.3 * gas.y - drift(4.3)));
      float threads = noise(vec2(15.7 * gas.x + 3.0, 6.0 * gas.y - drift(8.0)));
      float heat = fuel - 1.1 * up + (0.6 * tongues + 0.36 * licks + 0.12 * threads) * (0.75 + 0.45 * min(up, 1.0));
      // Its outline is crisp where it meets fresh air, and frays away elsewhere.
      float fray = smoothstep(-0.3, 0.5, threads * 0.4 - licks + 0.5 * up - 0.2);
      float burning = smoothstep(0.0, 0.025 + 0.36 * fray + 2.0 / (size.y * reach * pixelRatio), heat);
      // A flame is a thin skin, brightest where it is seen edge on: at its outline and along its folds.
      float rim = exp(-7.0 * max(heat, 0.0));
      float crease = licks + 0.3 * threads - 0.5 * tongues;
      float fold = smoothstep(-0.06, 0.03, crease) * exp(-4.0 * abs(crease));
      float core = max(heat, 0.0) * (1.0 + 0.7 * threads);
      float brightness = 0.14 + 0.75 * rim + 1.5 * core * core + fold * (0.45 + 2.2 * core);
      return burning * brightness * (1.0 - smoothstep(0.55, 1.1, up));
    }
    float sparksAt(vec2 place, float cells, float rate) {
      vec2 flight = stirred(0.6 * place, 0.22, 0.2) * vec2(cells, 0.4 * cells) + vec2(0, -drift(rate));
      vec3 spark = hash3(vec3(flight.x, mod(floor(flight.y) + 0.5, 256.0), cells));
      vec2 away = (fract(flight) - 0.25 - 0.5 * spark.xy) * vec2(1, 0.6);
      float radius = 0.025 + 0.025 * spark.x;
      float seen = max(radius, 0.5 * cells / (size.y * reach * pixelRatio));
      float life = max(0.5 + 0.9 * spark.y - place.y, 0.0);
      // A spark smaller than a pixel spreads the same light over it.
      float light = 14.0 * life * radius * radius / (seen * seen);
      return step(spark.z, 0.45 * sparks) * light * exp(-2.0 * dot(away, away) / (seen * seen));
    }
  `,
  sample: /* glsl */ `
    vec2 place = vec2((uv.x - 0.5) * size.x / size.y, 1.0 - uv.y) / reach;
    place = upwind(place, wind);
    float aside = place.x * reach * size.y / (0.5 * spread * size.x);
    float fuel = 0.66 * (1.0 - aside * aside);
    place.x += mod(3.7 * seed, 100.0);
    float energy = 0.0;
    // No eddy carries a flame this far from its fuel.
    if (place.y < min(1.1, fuel + 1.1))
      energy = sheet(place, fuel, 0.0) + 0.45 * sheet(place * vec2(1.3, 1.1), fuel, 11.3);
    float glow = 0.12 * exp(min(3.5 * (fuel - place.y), 0.0)) * (1.0 - smoothstep(0.3, 1.25, place.y));
    energy += glow + smoothstep(-0.8, 0.3, fuel) * sparksAt(place, 26.0, 4.5);
    // As on film, the strongest channel fills first, so more heat runs through yellow to white.
    float strength = 2.0 * intensity * energy * (0.8 + 0.4 * energy);
    return exposed(strength * (color.rgb * color.rgb + 0.006 * energy)) * color.a;
  `,
});
