'use client';

import { defineFilter } from '../../define/define-filter.js';
import { HASH } from '../../glsl/hash.js';
import { SPLIT } from '../../glsl/split.js';

/** Breaks the picture up like a failing signal: bands tear sideways, blocks slip and colours part. It never flashes. */
export const GlitchFilter = /* @__PURE__ */ defineFilter({
  name: 'GlitchFilter',
  props: {
    /** How much of the picture breaks. 0 leaves it alone. */
    amount: { type: 'number', default: 0.5, min: 0, max: 1, neutral: 0 },
    /** The furthest that a band slides. */
    shift: { type: 'length', default: 60, min: 0, range: [0, 300] },
    /** The furthest that red and blue part from green. */
    split: { type: 'length', default: 10, min: 0, range: [0, 40] },
    /** The height of the tallest bands. */
    bandHeight: { type: 'length', default: 48, min: 1, range: [4, 200] },
    /** How many times a second it changes. 0 holds one frame. */
    speed: { type: 'number', default: 8, range: [0, 30], clock: true },
    /** Another whole number gives another pattern. */
    seed: { type: 'number', default: 0, range: [0, 100], step: 1 },
  },
  helpers: HASH + SPLIT,
  cost: 6,
  onPixels: true,
  sample: /* glsl */ `
    const float STRIPS_PER_BAND = 8.0;
    const float BLOCK_WIDTH = 3.0;
    float beat = floor(time) + 977.0 * mod(floor(seed), 1024.0);
    // Two slow waves make it come in bursts, and time 0 is in one.
    float strength = amount * (0.65 + 0.35 * cos(floor(time)) * cos(0.2 * PI * floor(time)));
    vec2 place = uv * size / bandHeight;
    vec3 band = hash3(vec3(0, place.y + 0.37 * mod(beat, 8.0), beat));
    float strip = floor(place.y * floor(1.0 + band.z * band.z * STRIPS_PER_BAND));
    vec3 block = hash3(vec3(place.x / BLOCK_WIDTH * band.z + 9.0 * band.y + 1.0, strip, beat));
    float torn = step(band.x, 0.9 * strength) * (2.0 * band.y - 1.0);
    float slipped = step(block.x, 0.4 * strength) * (2.0 * block.y - 1.0);
    float slide = clamp(torn + slipped, -1.0, 1.0);
    float parting = clamp(0.5 * strength + 1.5 * slide, -1.0, 1.0);
    vec2 moves = round(vec2(shift * slide, split * parting) * pixelRatio) / (size.x * pixelRatio);
    return splitSource(vec2(uv.x + moves.x, uv.y), vec2(moves.y, 0));
  `,
});
