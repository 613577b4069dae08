import { SMALL_PRESETS } from './small-presets.js';

/** The rows of each kernel that `<ConvolutionFilter>` knows by name. */
// prettier-ignore
export const KERNEL_PRESETS = {
  ...SMALL_PRESETS,
  unsharp: [
    [-1, -4, -6, -4, -1],
    [-4, -16, -24, -16, -4],
    [-6, -24, 476, -24, -6],
    [-4, -16, -24, -16, -4],
    [-1, -4, -6, -4, -1],
  ],
} as const;

/** The name of a kernel in `KERNEL_PRESETS`. */
export type KernelPreset = keyof typeof KERNEL_PRESETS;

/** A preset's name, rows of weights, or the weights of a square in one list. */
export type KernelInput = KernelPreset | ArrayLike<ArrayLike<number>> | ArrayLike<number>;
