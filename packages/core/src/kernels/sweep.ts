import type { Media } from '../gl/media.js';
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

/** What one pass needs to sum its reads. */
export interface Sweep {
  /** GLSL that declares `sum`. It depends on the form alone. */
  readonly code: string;
  /** The points that it reads at, `at0` and so on, where they are few enough to be worked out for each vertex. */
  readonly points?: readonly string[];
  /** For each read, its weight and how far it lies towards its second tap. */
  readonly taps: Float32Array;
  /** The same with their places, for a sweep that is too long to unroll. */
  readonly table?: Media;
}

/** Every GPU has room for 30 such varyings, and other steps of the shader may need some. */
const MAX_VARYING_POINTS = 16;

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

/** The kernel tap by tap. Within `current`, it keeps that form, and beyond it, it makes room for every tap. */
export function solveDirectly(kernel: Kernel, weights: readonly number[], current?: Form): Solution {
  const middle = weights.length >> 1;
  const around = weights.map((weight, i) => (i === middle ? 0 : weight));
  let reads: readonly Read[] = readsOf(kernel, around);
  const [kept] = current?.sweeps ?? [];
  if (kept) {
    const fits = kept.filter((read) => weightsOf(kernel, around, read)[0]).length === reads.length;
    reads = fits
      ? kept
      : readsOf(
          kernel,
          around.map((_, i) => i - middle),
        );
  }
  return { form: { sweeps: [reads] }, sweeps: [around], centre: weights[middle] as number };
}

/** Offsets are the kernel's structure and stand in the code. Weights are uniforms. */
export function unrolledSweep(kernel: Kernel, weights: readonly number[], reads: readonly Read[]): Sweep {
  const points = reads.map((read, k) => {
    const offset = [0, 1].map((axis) => `${read[axis]}.${axis === read[2] ? `+taps[${k}].y` : ''}`);
    return `uv+stride*vec2(${offset})`;
  });
  const areFew = reads.length <= MAX_VARYING_POINTS;
  const terms = points.map((point, k) => `sum+=taps[${k}].x*source(${areFew ? `at${k}` : point});`);
  const taps = reads.flatMap((read) => {
    const [first = 0, second = 0] = weightsOf(kernel, weights, read);
    return [first + second, second / (first + second) || 0];
  });
  return { code: `vec4 sum=vec4(0);${terms.join('')}`, points: areFew ? points : [], taps: new Float32Array(taps) };
}
