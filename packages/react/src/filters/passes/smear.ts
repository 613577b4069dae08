import type { EffectPass, Schema, Values } from '../../../../core/src/index.js';

const TAPS = 5;
/** Bilinear reads this many pixels apart still join into a line. */
const WIDEST_GAP = 1.2;

/** The shape of a smear that is at most `pixels` long: how many passes it takes. */
export const smearDepth = (pixels: number): number =>
  Math.max(1, Math.ceil(Math.log(pixels / WIDEST_GAP) / Math.log(TAPS)));

/** A straight path through each point. Going along it by one `t` and then by another must be going by their sum. */
export interface SmearPath<S extends Schema> {
  /** GLSL that sets `vec2 way` from `uv`. */
  way: string;
  /** The share of that way which has been gone at `t`. */
  share(props: Values<S>, t: number): number;
  /** The middle of the range of `t`, which is 1 long. */
  middle: number;
}

/** Averages the picture along a path. Each pass fills the gaps of the one before, so 15 reads do the work of 125. */
export function smearPasses<S extends Schema>(depth: number, path: SmearPath<S>): EffectPass<S, unknown>[] {
  const taps = Array.from({ length: TAPS }, (_, tap) => tap);
  const reads = taps.map((tap) => `source(uv+way*shares[${tap}])`);
  // The widest pass comes first, since only the input is known outside the picture.
  return Array.from({ length: depth }, (_, index) => {
    const times = taps.map((tap) => (index ? 0 : path.middle) + (tap - (TAPS - 1) / 2) / TAPS ** (index + 1));
    return {
      sample: `${path.way}return (${reads.join('+')})/${TAPS}.0;`,
      uniforms: { shares: { type: `float[${TAPS}]`, value: (props) => times.map((t) => path.share(props, t)) } },
      cost: TAPS,
    };
  });
}
