'use client';

import { pair } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { HASH } from '../../glsl/hash.js';
import { SPLIT } from '../../glsl/split.js';

const BEATS_PER_SEED = 977;

/** Two slow waves make it come in bursts, and beat 0 is in one. */
const burstAt = (beat: number) => 0.65 + 0.35 * Math.cos(beat) * Math.cos(0.2 * Math.PI * beat);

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
  animated: true,
  uniforms: {
    beat: { type: 'int', value: ({ seed }, { time }) => Math.floor(time) + BEATS_PER_SEED * Math.floor(seed) },
    strength: { type: 'float', value: ({ amount }, { time }) => amount * burstAt(Math.floor(time)) },
    bands: { type: 'vec2', value: ({ bandHeight }, { box }) => pair(box.width / bandHeight, box.height / bandHeight) },
    reach: { type: 'vec2', value: ({ shift, split }, { box }) => pair(shift * box.pixelRatio, split * box.pixelRatio) },
  },
  helpers: /* glsl */ `
    ${HASH + SPLIT}
    // Three numbers from 0 to 1 for the cell of a place that is not negative.
    vec3 roll(float place, uint key) {
      return centred(scramble(uint(int(place)) * STRIDE.x + key)) * (1.0 / 4294967296.0) + 0.5;
    }
  `,
  cost: 6,
  onPixels: true,
  sample: /* glsl */ `
    const float STRIPS_PER_BAND = 8.0;
    const float BLOCKS_PER_BAND = 1.0 / 3.0;
    uint key = uint(beat + 1) * STRIDE.z;
    vec2 place = uv * bands;
    vec3 band = roll(place.y + 0.37 * float(beat & 7), key);
    int strip = int(place.y * floor(1.0 + band.z * band.z * STRIPS_PER_BAND));
    vec3 block = roll(place.x * BLOCKS_PER_BAND * band.z + 9.0 * band.y, key + uint(strip + 1) * STRIDE.y);
    float torn = step(band.x, 0.9 * strength) * (2.0 * band.y - 1.0);
    float slipped = step(block.x, 0.4 * strength) * (2.0 * block.y - 1.0);
    float slide = clamp(torn + slipped, -1.0, 1.0);
    float parting = clamp(0.5 * strength + 1.5 * slide, -1.0, 1.0);
    vec2 moves = round(reach * vec2(slide, parting)) / resolution.x;
    return splitSource(vec2(uv.x + moves.x, uv.y), vec2(moves.y, 0));
  `,
});
