import { Problem } from '../errors.js';
import { isList } from '../props/equal.js';

const MAX_SIDE = 31;

/** The rows of each kernel that `<ConvolutionFilter>` knows by name. */
// prettier-ignore
export const KERNEL_PRESETS = {
  identity: [[1]],
  sharpen: [[0, -1, 0], [-1, 5, -1], [0, -1, 0]],
  boxBlur: [[1, 1, 1], [1, 1, 1], [1, 1, 1]],
  gaussianBlur: [[1, 2, 1], [2, 4, 2], [1, 2, 1]],
  unsharp: [
    [-1, -4, -6, -4, -1],
    [-4, -16, -24, -16, -4],
    [-6, -24, 476, -24, -6],
    [-4, -16, -24, -16, -4],
    [-1, -4, -6, -4, -1],
  ],
  emboss: [[-2, -1, 0], [-1, 1, 1], [0, 1, 2]],
  edge: [[-1, -1, -1], [-1, 8, -1], [-1, -1, -1]],
  laplacian: [[0, 1, 0], [1, -4, 1], [0, 1, 0]],
  sobelX: [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]],
  sobelY: [[-1, -2, -1], [0, 0, 0], [1, 2, 1]],
} as const satisfies Record<string, readonly (readonly number[])[]>;

export type KernelPreset = keyof typeof KERNEL_PRESETS;

/** A preset's name, rows of weights, or the weights of a square in one list. */
export type KernelInput = KernelPreset | ArrayLike<ArrayLike<number>> | ArrayLike<number>;

export interface Kernel {
  readonly width: number;
  readonly height: number;
  /** Row by row, from the top left. */
  readonly weights: readonly number[];
  /** Whether any weight is negative. */
  readonly isSigned: boolean;
  readonly preset?: KernelPreset;
}

const invalid = (reason: string) => new Problem('invalid-kernel', reason);

/** Checks a kernel, and throws a Problem that says what is wrong with it. */
export function parseKernel(input: KernelInput): Kernel {
  if (typeof input === 'string') {
    if (Object.hasOwn(KERNEL_PRESETS, input))
      return { ...parseKernel(KERNEL_PRESETS[input as KernelPreset]), preset: input as KernelPreset };
    throw invalid(`kernel "${input}" is not one of ${Object.keys(KERNEL_PRESETS).join(', ')}`);
  }
  if (!isList(input) || !input.length) throw invalid('kernel is empty or is not an array');

  const [first] = Array.prototype.slice.call(input, 0, 1);
  const height = isList(first) ? input.length : Math.sqrt(input.length);
  const width = isList(first) ? first.length : height;
  if (height % 1) throw invalid(`a flat kernel must be a square, but has ${input.length} weights`);
  if (Math.max(width, height) > MAX_SIDE) {
    throw new Problem('limit-exceeded', `kernel is ${width}×${height}, and the limit for a side is ${MAX_SIDE}`);
  }

  const rows = isList(first) ? Array.from(input as ArrayLike<unknown>) : [input];
  const ragged = isList(first) ? rows.findIndex((row) => !isList(row) || row.length !== width) : -1;
  if (ragged >= 0) throw invalid(`kernel is ragged: row ${ragged} does not have the ${width} weights that row 0 has`);
  if (!(width % 2) || !(height % 2)) throw invalid(`kernel is ${width}×${height}, but its sides must be odd, not even`);

  const weights = rows.flatMap((row) => Array.from(row as ArrayLike<number>));
  const bad = weights.findIndex((weight) => !Number.isFinite(weight));
  if (bad >= 0) {
    throw invalid(
      `kernel[${Math.floor(bad / width)}][${bad % width}] is ${String(weights[bad])}, but must be a finite number`,
    );
  }
  return { width, height, weights, isSigned: weights.some((weight) => weight < 0) };
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The most by which the weights can magnify an error. */
export const gainOf = (weights: readonly number[]): number => sum(weights.map(Math.abs));

/** The weights over their divisor, which is by default their sum, or 1 if that is 0. */
export function normalise({ weights }: Kernel, divisor?: number): number[] {
  // Weights such as 0.1, 0.2 and -0.3 sum to 0 only on paper.
  const total = sum(weights);
  const by = divisor || (Math.abs(total) > 1e-7 * gainOf(weights) ? total : 1);
  return weights.map((weight) => weight / by);
}
