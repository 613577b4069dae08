import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grid, outer, withCentre } from '../../../../test/kernels.js';
import { readCount, solve, type Conditions } from './cheapest-form.js';
import { solveDirectly, weightsOf, type Solution } from './form.js';
import { normalise, parseKernel, type Kernel } from './kernel.js';
import { KERNEL_PRESETS } from './presets.js';

const RUNS = { seed: 2, numRuns: 300 };
const IDEAL: Conditions = { adjacent: true, float: true };

const side = fc.integer({ min: 0, max: 5 }).map((half) => 2 * half + 1);
const conditions = fc.record({ adjacent: fc.boolean(), float: fc.boolean() });

/** Dense, sparse, separable and nearly separable kernels, signed and not. */
function kernels(width: number, height: number) {
  const weights = [fc.integer({ min: 1, max: 9 }), fc.integer({ min: -9, max: 9 }), fc.constantFrom(0, 0, 0, 1, 2)];
  return fc
    .constantFrom(...weights)
    .chain((weight) => {
      const list = (length: number) => fc.array(weight, { minLength: length, maxLength: length });
      return fc.oneof(
        list(width * height).map((flat) => grid(width, height, (x, y) => flat[y * width + x])),
        fc
          .tuple(list(height), list(width), fc.constantFrom(0, 0, 50, -200))
          .map(([down, across, centre]) => withCentre(outer(down, across), centre)),
      );
    })
    .map(parseKernel);
}

const sizes = fc.tuple(side, side);
const anyKernel = sizes.chain(([width, height]) => kernels(width, height));
const animations = sizes.chain(([width, height]) => fc.array(kernels(width, height), { minLength: 2, maxLength: 6 }));

/** The weights that a GPU would apply: each read is one bilinear fetch, and each sweep reads the one before. */
function applied(kernel: Kernel, { form, sweeps, centre }: Solution): number[] {
  const taps = form.sweeps
    .map((reads, i) =>
      reads.flatMap((read) => {
        const [x, y, axis] = read;
        const [first, second] = weightsOf(kernel, sweeps[i], read);
        const share = Math.min(Math.max(second / (first + second) || 0, 0), 1);
        const near = { x, y, weight: (first + second) * (1 - share) };
        return share ? [near, { x: x + 1 - axis, y: y + axis, weight: (first + second) * share }] : [near];
      }),
    )
    .reduce((before, sweep) =>
      before.flatMap((a) => sweep.map((b) => ({ x: a.x + b.x, y: a.y + b.y, weight: a.weight * b.weight }))),
    );
  const weights = kernel.weights.map(() => 0);
  for (const { x, y, weight } of [...taps, { x: 0, y: 0, weight: centre }]) {
    weights[(weights.length >> 1) + y * kernel.width + x] += weight;
  }
  return weights;
}

function expectExact(kernel: Kernel, solution: Solution, { adjacent, float }: Conditions) {
  const wanted = normalise(kernel);
  const error = applied(kernel, solution).reduce((sum, weight, i) => sum + Math.abs(weight - wanted[i]), 0);
  expect(255 * error).toBeLessThan(0.25);
  const { form, sweeps } = solution;
  if (!adjacent) expect(form.sweeps.flat().filter((read) => read.length > 2)).toEqual([]);
  if (!float) expect(form.float).toBeFalsy();
  if (sweeps.length === 1 || form.float) return;
  // What passes between two sweeps in bytes must lie between 0 and 1.
  expect(Math.min(...sweeps[0])).toBeGreaterThanOrEqual(0);
  expect(sweeps[0].reduce((sum, weight) => sum + weight)).toBeLessThan(1 + 1e-9);
}

test('the chosen form is exact, and has no more reads than the kernel has taps', () => {
  const property = fc.property(anyKernel, conditions, (kernel, given) => {
    const solution = solve(kernel, normalise(kernel), given);
    expectExact(kernel, solution, given);
    expect(readCount(solution.form)).toBeLessThanOrEqual(kernel.weights.filter(Boolean).length);
  });
  fc.assert(property, RUNS);
});

test('a kernel stays exact in the form that it takes over from the one before', () => {
  const property = fc.property(animations, conditions, (animation, given) => {
    let [large, small]: Solution[] = [];
    for (const kernel of animation) {
      expectExact(kernel, (large = solve(kernel, normalise(kernel), given, large?.form)), given);
      expectExact(kernel, (small = solveDirectly(kernel, normalise(kernel), small?.form)), given);
    }
  });
  fc.assert(property, RUNS);
});

test('a form that has been chosen for a kernel is kept for it', () => {
  const property = fc.property(animations, conditions, ([before, kernel], given) => {
    const { form } = solve(kernel, normalise(kernel), given, solve(before, normalise(before), given).form);
    expect(solve(kernel, normalise(kernel), given, form).form).toEqual(form);
  });
  fc.assert(property, RUNS);
});

const ones = (length: number) => Array(length).fill(1);
const ALTERNATING = [1, -2, 3, -4, 13, -4, 3, -2, 1];

test.each([
  ['a 9×9 blur', outer(ones(9), ones(9)), IDEAL, [5, 5]],
  ['the same with its taps apart', outer(ones(9), ones(9)), { ...IDEAL, adjacent: false }, [9, 9]],
  ['a 31×31 blur', outer(ones(31), ones(31)), IDEAL, [16, 16]],
  ['the unsharp preset', KERNEL_PRESETS.unsharp, IDEAL, [3, 3]],
  ['a signed separable kernel', outer(ALTERNATING, ALTERNATING.map(Math.abs)), { ...IDEAL, adjacent: false }, [9, 9]],
  ['the same with no half floats', outer(ALTERNATING, ALTERNATING), { ...IDEAL, float: false }, [80]],
  ['a diagonal', grid(15, 15, (x, y) => +(x === y)), IDEAL, [14]],
])('%s takes the fewest reads', (_, rows, given, reads) => {
  const kernel = parseKernel(rows);
  expect(solve(kernel, normalise(kernel), given).form.sweeps.map(({ length }) => length)).toEqual(reads);
});
