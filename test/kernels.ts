type Random = () => number;

export const grid = (width: number, height: number, weightAt: (x: number, y: number) => number): number[][] =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => weightAt(x, y)));

export const outer = (down: number[], across: number[]) => down.map((a) => across.map((b) => a * b));

export function withCentre(kernel: number[][], extra: number): number[][] {
  kernel[kernel.length >> 1][kernel[0].length >> 1] += extra;
  return kernel;
}

const positives = (random: Random, length: number) => Array.from({ length }, () => 0.1 + random());
const signed = (random: Random, length: number) => Array.from({ length }, () => 2 * random() - 1);

/** Signed weights that sum to 1, and are small enough that most of the result stays between black and white. */
function balanced(kernel: number[][]): number[][] {
  const scale = 0.6 / Math.hypot(...kernel.flat());
  const scaled = kernel.map((row) => row.map((weight) => weight * scale));
  return withCentre(scaled, 1 - scaled.flat().reduce((sum, weight) => sum + weight));
}

/** A random kernel of each structure that takes a path of its own. */
export const KERNEL_KINDS: Record<string, (random: Random) => number[][]> = {
  dense: (random) => grid(5, 5, random),
  'non-square': (random) => grid(7, 3, random),
  'one-row': (random) => grid(11, 1, random),
  'one-column': (random) => grid(1, 11, random),
  sparse: (random) =>
    withCentre(
      grid(9, 9, () => (random() < 0.12 ? random() : 0)),
      0.1,
    ),
  separable: (random) => outer(positives(random, 9), positives(random, 7)),
  signed: (random) => balanced(grid(5, 5, () => random() - 0.5)),
  'signed separable': (random) => balanced(outer(signed(random, 7), signed(random, 7))),
  'separable with a centre tap': (random) =>
    balanced(
      outer(
        positives(random, 5),
        positives(random, 5).map((w) => -0.3 * w),
      ),
    ),
  '31×31': (random) => grid(31, 31, random),
  'signed 31×31': (random) => balanced(grid(31, 31, () => random() - 0.5)),
  'separable 31×31': (random) => outer(positives(random, 31), positives(random, 31)),
};
