import type { Kernel } from './kernel.js';

/** One texture read at `[x, y]` taps from the centre. A third number merges in the next tap along that axis. */
export type Read = readonly [x: number, y: number, mergeAxis?: 0 | 1];

/** How a kernel is worked out. It holds no weights, so kernels of one form share their programs. */
export interface Form {
  /** One sweep, or two where the kernel is separable apart from its centre. */
  readonly sweeps: readonly (readonly Read[])[];
  /** The first of two sweeps gives signed values, or needs more than 8 bits. */
  readonly float?: boolean;
}

/** A kernel in some form: the weights of each sweep, laid out as the kernel's are, and one more for the centre. */
export interface Solution {
  readonly form: Form;
  readonly sweeps: readonly (readonly number[])[];
  readonly centre: number;
}

/** A read for each weight that is not 0. */
export function readsOf({ width, height }: Kernel, weights: readonly number[]): Read[] {
  return weights.flatMap((weight, i) =>
    weight ? [[(i % width) - (width >> 1), ((i / width) | 0) - (height >> 1)]] : [],
  );
}

/** The weights of the one or two taps that `read` takes in. */
export function weightsOf({ width, height }: Kernel, sweep: readonly number[], [x, y, mergeAxis]: Read): number[] {
  const index = (y + (height >> 1)) * width + x + (width >> 1);
  return [sweep[index] ?? 0, mergeAxis === undefined ? 0 : (sweep[index + (mergeAxis ? width : 1)] ?? 0)];
}

/** The kernel tap by tap. */
export function solveDirectly(kernel: Kernel, weights: readonly number[]): Solution {
  const middle = weights.length >> 1;
  const around = weights.map((weight, i) => (i === middle ? 0 : weight));
  return { form: { sweeps: [readsOf(kernel, around)] }, sweeps: [around], centre: weights[middle] as number };
}
