import type { Pixels } from './pixels.js';

export const EDGES = ['clamp', 'wrap', 'mirror', 'transparent'] as const;

export interface ConvolveOptions {
  divisor?: number;
  bias?: number;
  amount?: number;
  /** Pixels between taps. */
  stride?: number;
  edge?: (typeof EDGES)[number];
  preserveAlpha?: boolean;
}

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);
const modulo = (value: number, count: number) => ((value % count) + count) % count;

/** The pixel that `index` stands for, or -1 for none. */
function inside(index: number, count: number, edge: ConvolveOptions['edge']): number {
  if (edge === 'wrap') return modulo(index, count);
  if (edge === 'mirror') return Math.min(modulo(index, 2 * count), modulo(-1 - index, 2 * count));
  if (edge === 'transparent') return index >= 0 && index < count ? index : -1;
  return clamp(index, 0, count - 1);
}

/** A convolution in doubles, on premultiplied colours. A tap between pixels is shared by the four around it. */
export function convolve(input: Pixels, kernel: readonly (readonly number[])[], options: ConvolveOptions = {}): Pixels {
  const { width, height } = input;
  const weights = kernel.flat();
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const { divisor = Math.abs(total) > 1e-9 ? total : 1, bias = 0, amount = 1, stride = 1, edge = 'clamp' } = options;
  const { preserveAlpha = weights.some((weight) => weight < 0) } = options;
  const source = Float64Array.from(input.data, (level, i) => (level / 255) * (i % 4 < 3 ? input.data[i | 3] / 255 : 1));

  const sums = new Float64Array(source.length);
  const addShifted = (right: number, down: number, weight: number) => {
    if (!weight) return;
    const columns = Array.from({ length: width }, (_, x) => inside(x + right, width, edge));
    for (let y = 0; y < height; y++) {
      const row = inside(y + down, height, edge);
      for (let x = 0; x < width && row >= 0; x++) {
        if (columns[x] < 0) continue;
        for (let c = 0; c < 4; c++)
          sums[4 * (y * width + x) + c] += weight * source[4 * (row * width + columns[x]) + c];
      }
    }
  };
  kernel.forEach((row, j) =>
    row.forEach((weight, i) => {
      const [x, y] = [(i - (row.length >> 1)) * stride, (j - (kernel.length >> 1)) * stride];
      for (const column of [Math.floor(x), Math.floor(x) + 1]) {
        for (const line of [Math.floor(y), Math.floor(y) + 1]) {
          addShifted(column, line, (weight / divisor) * (1 - Math.abs(x - column)) * (1 - Math.abs(y - line)));
        }
      }
    }),
  );

  const data = new Float64Array(source.length);
  const mix = (at: number, result: number) => source[at] + amount * (result - source[at]);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = preserveAlpha ? source[at + 3] : clamp(sums[at + 3], 0, 1);
    const mixedAlpha = clamp(mix(at + 3, alpha), 0, 1);
    for (let c = at; c < at + 3; c++) {
      data[c] = mixedAlpha && 255 * clamp(mix(c, clamp(sums[c] + bias * alpha, 0, alpha)) / mixedAlpha, 0, 1);
    }
    data[at + 3] = 255 * mixedAlpha;
  }
  return { width, height, data };
}
