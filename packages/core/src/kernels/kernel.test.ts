import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grid } from '../../../../test/kernels.js';
import { Problem } from '../errors.js';
import { normalise, parseKernel } from './kernel.js';
import type { KernelInput } from './presets.js';

const RUNS = { seed: 2, numRuns: 500 };

test('exactly the kernels with odd sides up to 31 are taken, row by row', () => {
  const side = fc.integer({ min: 1, max: 34 });
  const property = fc.property(side, side, (width, height) => {
    const rows = grid(width, height, (x, y) => 100 * y + x);
    if (width % 2 && height % 2 && Math.max(width, height) <= 31) {
      expect(parseKernel(rows)).toMatchObject({ width, height, weights: rows.flat() });
    } else expect(() => parseKernel(rows)).toThrow(`${width}×${height}`);
  });
  fc.assert(property, RUNS);
});

test('any value gives a whole kernel or a Problem', () => {
  const nearly = fc.array(fc.array(fc.oneof(fc.double(), fc.constantFrom(1, null)), { maxLength: 3 }), {
    maxLength: 3,
  });
  const property = fc.property(
    fc.oneof(fc.anything({ withSparseArray: true, withTypedArray: true }), nearly),
    (input) => {
      let kernel;
      try {
        kernel = parseKernel(input as KernelInput);
      } catch (thrown) {
        return void expect(thrown).toBeInstanceOf(Problem);
      }
      expect(kernel.weights.filter(Number.isFinite)).toHaveLength(kernel.width * kernel.height);
    },
  );
  fc.assert(property, RUNS);
});

test('the divisor is by default the sum, or 1 if that is 0', () => {
  expect(normalise(parseKernel([[1, 2, 1]]))).toEqual([0.25, 0.5, 0.25]);
  expect(normalise(parseKernel([[1, 2, 1]]), -2)).toEqual([-0.5, -1, -0.5]);
  expect(normalise(parseKernel([[0.1, 0.2, -0.3]]))).toEqual([0.1, 0.2, -0.3]);
});
