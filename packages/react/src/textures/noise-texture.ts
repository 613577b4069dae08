'use client';

import { defineTexture } from '../define/define-texture.js';
import { DITHER } from '../glsl/dither.js';
import { MOTION } from '../glsl/motion.js';
import { NOISE } from '../glsl/noise.js';
import { unrolled } from '../glsl/unrolled.js';
import { MAX_RAMP_COLORS, ramp, RAMP_CHANGES } from './ramp.js';

/** What each kind makes of one octave's `value`. Both have a mean near 0. */
const FOLDS = { clouds: 'value', ridges: '0.6 - 2.0 * abs(value)' };

const DISTORT = /* glsl */ `
  vec3 slow = vec3(0.7 * place, layer + drift(0.07));
  place += distortion * vec2(noise(slow + 19.0), noise(slow + 53.0));
`;

const fractal = (type: keyof typeof FOLDS, octaves: number, isDistorted: boolean) => /* glsl */ `
  void addOctave(inout vec2 sum, inout vec2 place, inout float weight, float layer, float frequency) {
    // Turning each octave keeps their lattices from lining up.
    const mat2 NEXT_OCTAVE = mat2(1.6, 1.2, -1.2, 1.6);
    float value = noise(vec3(place, layer));
    // An octave finer than the pixels would only sparkle.
    float visible = clamp(0.5 * featureSize * pixelRatio / frequency - 0.5, 0.0, 1.0);
    sum += vec2(weight * visible * (${FOLDS[type]}), weight * weight);
    place = NEXT_OCTAVE * place + 17.3;
    weight *= persistence;
  }
  float fractal(vec2 uv, float channel) {
    vec2 place = (uv - 0.5) * size / featureSize + 0.37;
    float layer = mod(7.31 * seed, 256.0) + 41.0 * channel + 0.4;
    ${isDistorted ? DISTORT : ''}
    vec2 sum = vec2(0);
    float weight = 1.0;
    ${unrolled(octaves, (i) => `addOctave(sum, place, weight, layer + drift(0.11 + 0.07 * ${i}.0), ${2 ** i}.0);`)}
    return 0.5 + 0.5 * contrast * sum.x * inversesqrt(sum.y);
  }
`;

/** Smooth fractal noise: clouds, marble, a mask, or a `map` for `DisplaceFilter`. */
export const NoiseTexture = /* @__PURE__ */ defineTexture({
  name: 'NoiseTexture',
  props: {
    /** Soft billows, or sharp veins. */
    type: { type: 'enum', options: ['clouds', 'ridges'], default: 'clouds' },
    /** The size of its largest features. */
    featureSize: { type: 'length', default: 200, min: 1, range: [10, 600] },
    /** How many layers of detail it has, each half the size of the last. */
    octaves: { type: 'number', default: 4, min: 1, max: 8, step: 1 },
    /** The strength of each layer as a share of the last. */
    persistence: { type: 'number', default: 0.5, min: 0, max: 1 },
    /** Stretches its values away from the middle. */
    contrast: { type: 'number', default: 1, min: 0, range: [0, 4] },
    /** Drags it into swirls, like marble. */
    distortion: { type: 'number', default: 0, min: 0, range: [0, 3] },
    /** Up to 16 CSS colours, from its low values to its high ones. */
    colors: { type: 'colors', default: ['black', 'white'], max: MAX_RAMP_COLORS },
    /** Puts unrelated noise in red and green in place of `colors`, to displace in two directions. */
    channels: { type: 'boolean', default: false },
    /** How fast it changes. 0 holds it still. */
    speed: { type: 'number', default: 1, range: [0, 10], clock: true },
    /** Another number gives another pattern. */
    seed: { type: 'number', default: 0, range: [0, 100], step: 1 },
  },
  standIn: ({ colors, channels }) => {
    const [low, high] = [colors[(colors.length - 1) >> 1], colors[colors.length >> 1]];
    return channels ? 'gray' : `color-mix(in srgb, ${low}, ${high})`;
  },
  uniforms: { changes: RAMP_CHANGES },
  shape: ({ type, octaves, colors, channels, distortion }) => ({
    type,
    isDistorted: distortion > 0,
    channels,
    octaves: Math.round(octaves),
    count: colors.length / 4,
  }),
  code: ({ type, octaves, count, channels, isDistorted }) => ({
    helpers: DITHER + MOTION + NOISE + ramp(count) + fractal(type, octaves, isDistorted),
    sample: channels
      ? 'return vec4(fractal(uv, 0.0), fractal(uv, 1.0), 0.5, 1);'
      : 'return debanded(ramp(fractal(uv, 0.0)), uv);',
  }),
});
