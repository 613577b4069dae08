import type { EffectPass, Schema } from '../../../../core/src/index.js';

const TAPS = 5;
/** Bilinear reads this many pixels apart still join into a line. */
const WIDEST_GAP = 1.2;

/** The shape of a smear that is at most `pixels` long: how many passes it takes. */
export const smearDepth = (pixels: number): number =>
  Math.max(1, Math.ceil(Math.log(pixels / WIDEST_GAP) / Math.log(TAPS)));

/**
 * Averages the picture along a path. `path` defines `vec2 along(vec2 uv, float t)`, for `t` from 0 to 1, such that going
 * by one `t` and then by another is going by their sum. Each pass then fills the gaps between the taps of the one
 * before, so 15 reads do the work of 125. `centred` runs `t` from -0.5 to 0.5.
 */
export function smearPasses<S extends Schema>(depth: number, path: string, centred: boolean): EffectPass<S, unknown>[] {
  const reads = Array.from({ length: TAPS }, (_, tap) => `source(along(uv,first+${tap}.0*gap))`);
  // The widest pass comes first, since only the input is known outside the picture.
  return Array.from({ length: depth }, (_, index) => {
    const gap = TAPS ** -(index + 1);
    const first = (centred || index ? 0 : 0.5) - (gap * (TAPS - 1)) / 2;
    return {
      sample: `return (${reads.join('+')})/${TAPS}.0;`,
      helpers: path,
      uniforms: { gap: { type: 'float', value: () => gap }, first: { type: 'float', value: () => first } },
      cost: TAPS,
    };
  });
}
