import { expect, test } from 'vitest';
import { Stretcher } from './stretcher.js';

const RATE = 16_000;
const PITCHES = [220, 330];

/** Half a second of silence as a gap, and then a second of two tones, one in each channel. */
function stretched(rate: number, piece: number): number[][] {
  const stretcher = new Stretcher(2, RATE, rate);
  const tones = Float32Array.from({ length: 2 * RATE }, (_, at) =>
    Math.sin((2 * Math.PI * PITCHES[at % 2] * (at >> 1)) / RATE),
  );
  const parts = [];
  for (let at = 0; at < RATE; at += piece) {
    parts.push(stretcher.add(tones.subarray(2 * at, 2 * (at + piece)), RATE / 2 + at));
  }
  const output = [...parts, stretcher.finish()].flatMap((part) => [...part]);
  return [0, 1].map((channel) => output.filter((_, at) => at % 2 === channel));
}

test.each([0.5, 0.8, 1.25, 2, 4])('at %d times the speed, sound keeps its pitch, its level and its timing', (rate) => {
  stretched(rate, 1024).forEach((levels, channel) => {
    expect(levels).toHaveLength(Math.round((1.5 * RATE) / rate));
    expect(Math.abs(levels.findIndex((level) => level > 0.3) / RATE - 0.5 / rate)).toBeLessThan(1 / 30);
    const steady = levels.slice(levels.length / 2, 0.9 * levels.length);
    const periods = steady.filter((level, at) => level > 0 && steady[at - 1] <= 0).length;
    expect(Math.abs(periods - (PITCHES[channel] * steady.length) / RATE)).toBeLessThan(2);
    expect(Math.sqrt(steady.reduce((sum, level) => sum + level ** 2, 0) / steady.length)).toBeCloseTo(0.707, 1);
  });
});

test.each([1 / 16, 2, 16])('at %d times the speed, the size of the pieces makes no difference', (rate) => {
  expect(stretched(rate, 100)[0].join()).toBe(stretched(rate, RATE)[0].join());
});
