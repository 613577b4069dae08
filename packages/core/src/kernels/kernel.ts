import { Problem, type ErrorCode } from '../errors.js';
import { isNotFinite } from '../props/check.js';
import { isList } from '../props/equal.js';
import { KERNEL_PRESETS, type KernelInput, type KernelPreset } from './presets.js';

const MAX_SIDE = 31;

export interface Kernel {
  readonly width: number;
  readonly height: number;
  /** Row by row, from the top left. */
  readonly weights: readonly number[];
  /** Whether any weight is negative. */
  readonly isSigned: boolean;
  readonly preset?: KernelPreset;
}

function refuse(reason: string, code: ErrorCode = 'invalid-kernel'): never {
  throw new Problem(code, `kernel${reason}`);
}

/** Checks a kernel, and throws a Problem that says what is wrong with it. */
export function parseKernel(input: KernelInput): Kernel {
  if (typeof input === 'string') {
    const presets = Object.keys(KERNEL_PRESETS);
    if (!presets.includes(input)) refuse(` "${input}" is not one of ${presets.join(', ')}`);
    return { ...parseKernel(KERNEL_PRESETS[input as KernelPreset]), preset: input as KernelPreset };
  }
  if (!isList(input) || !input.length) refuse(' is empty or is not an array');

  const [first] = input as unknown[];
  const hasRows = isList(first);
  const height = hasRows ? input.length : Math.sqrt(input.length);
  const width = hasRows ? first.length : height;
  const size = ` is ${width}×${height}`;
  if (height % 1) refuse(` has ${input.length} weights, but must be a square`);
  if (Math.max(width, height) > MAX_SIDE) refuse(`${size}, and the limit is ${MAX_SIDE}`, 'limit-exceeded');

  const weights = [...(input as unknown[])].flatMap((row, y) => {
    if (!hasRows) return [row];
    return isList(row) && row.length === width
      ? Array.from(row)
      : refuse(` is ragged: row ${y} must have ${width} weights`);
  }) as number[];
  if (!((width * height) % 2)) refuse(`${size}, but its sides must be odd, not even`);
  const bad = weights.findIndex(isNotFinite);
  if (bad >= 0)
    refuse(`[${(bad / width) | 0}][${bad % width}] is ${String(weights[bad])}, but must be a finite number`);
  return { width, height, weights, isSigned: weights.some((weight) => weight < 0) };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The most by which the weights can magnify an error. */
export const gainOf = (weights: readonly number[]): number => sum(weights.map(Math.abs));

/** The weights over their divisor, which is by default their sum, or 1 if that is 0. */
export function normalise({ weights }: Kernel, divisor?: number): number[] {
  // Weights such as 0.1, 0.2 and -0.3 sum to 0 only on paper.
  const total = sum(weights);
  const by = divisor || (Math.abs(total) > 1e-7 * gainOf(weights) ? total : 1);
  return weights.map((weight) => weight / by);
}
