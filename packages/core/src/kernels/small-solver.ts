import { apply } from '../plan/fuse.js';
import { FINISH, sweepStep, type Convolution, type Solver } from './sweep.js';

/** Reads a kernel tap by tap, in one pass. Once an animated one needs a tap that it lacked, it makes room for all. */
export function smallSolver(effect: Convolution): Solver {
  /** The indices of the weights that are read, apart from the centre's. */
  let taps: number[];
  let offsets: string[];
  /** The centre's comes last. */
  let weights: Float32Array;
  let onPixels: boolean;
  return {
    solve(all, stride, follows) {
      const { width, height } = effect.props.kernel;
      const centre = all.length >> 1;
      const around = [...all.keys()].filter((i) => i !== centre);
      const needed = around.filter((i) => all[i]);
      taps = follows ? (needed.every((i) => taps.includes(i)) ? taps : around) : needed;
      weights = new Float32Array([...taps, centre].map((i) => all[i] as number));
      offsets = taps.map((i) => `${(i % width) - (width >> 1)},${((i / width) | 0) - (height >> 1)}`);
      return [offsets, (onPixels = !(stride % 1))];
    },
    plan(input) {
      const terms = offsets.map((_, i) => `+weights[${i}]*source(at[${i}])`).join('');
      const body = `vec4 centre=source(uv),sum=weights[${taps.length}]*centre${terms};${FINISH}`;
      return apply({ ...sweepStep(effect, offsets, () => weights, body), onPixels }, input);
    },
  };
}
