import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseToneCurve, toneCurve } from './tone-curve.js';

const level = fc.nat(255).map((n) => n / 255);

describe('a tone curve', () => {
  it('meets its points in any order, and moves steadily from each to the next', () => {
    const points = fc.uniqueArray(fc.tuple(level, level), { minLength: 2, maxLength: 8, selector: ([x]) => x });
    fc.assert(
      fc.property(points, (given) => {
        const curve = toneCurve(parseToneCurve(given));
        const sorted = given.toSorted(([a], [b]) => a - b);
        for (const [x, y] of [...given, [0, sorted[0][1]], [1, sorted.at(-1)[1]]]) expect(curve(x)).toBeCloseTo(y, 9);
        sorted.slice(1).forEach(([right, to], at) => {
          const [left, from] = sorted[at];
          const samples = Array.from({ length: 17 }, (_, step) => curve(left + ((right - left) * step) / 16));
          const moves = samples.slice(1).map((value, step) => Math.abs(value - samples[step]));
          expect(moves.reduce((sum, move) => sum + move)).toBeCloseTo(Math.abs(to - from), 9);
        });
      }),
      { seed: 4 },
    );
  });

  it('has no corner at a point', () => {
    const curve = toneCurve(parseToneCurve([[0.3, 0.6]]));
    expect((curve(0.3) - curve(0.3 - 1e-6)) / 1e-6).toBeCloseTo((curve(0.3 + 1e-6) - curve(0.3)) / 1e-6, 3);
  });

  it('takes the later of two points at one input', () => {
    expect(
      toneCurve(
        parseToneCurve([
          [0.5, 0.1],
          [0.5, 0.9],
        ]),
      )(0.5),
    ).toBe(0.9);
  });

  it.each([[[0, 1]], [[[0, NaN]]], [[[0, 0, 0]]], ['steep'], [Array(2)], [Array(257).fill([0, 0])]])(
    'refuses case %#',
    (given) => {
      expect(() => parseToneCurve(given as never)).toThrow(/a curve/);
    },
  );
});
