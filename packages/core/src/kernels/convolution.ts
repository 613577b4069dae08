import { definitionOf, type EffectBasics } from '../effects/effect.js';
import { onDemand } from '../on-demand.js';
import { sampling } from '../plan/fuse.js';
import type { Picture } from '../plan/step.js';
import type { Schema } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import { SMALL_PRESETS } from './small-presets.js';
import type { Solver } from './solver.js';
import { FINISH, isAligned, sweepStep, type Convolution } from './sweep.js';

const PRESET_NAMES: unknown[] = /* @__PURE__ */ Object.keys(SMALL_PRESETS);
/** Any other kernel has to be checked, and its cheapest form found. */
const solverCode = onDemand(() => import('./solver.js'));

/** A preset is chosen and not animated, so its weights stand in the code. */
function planPreset(effect: Convolution, input: Picture): Picture {
  const { props } = effect;
  const rows: readonly (readonly number[])[] = SMALL_PRESETS[props.kernel as keyof typeof SMALL_PRESETS];
  const middle = rows.length >> 1;
  const offsets: string[] = [];
  let terms = '';
  let total = 0;
  let isSigned = false;
  rows.forEach((row, y) =>
    row.forEach((weight, x) => {
      if (!weight) return;
      const color =
        x === middle && y === middle ? 'centre' : `source(at[${offsets.push(`${x - middle},${y - middle}`) - 1}])`;
      terms += `+${weight}.*${color}`;
      total += weight;
      isSigned ||= weight < 0;
    }),
  );
  const body = `const bool keepsAlpha=${props.preserveAlpha ?? isSigned};vec4 centre=source(uv),sum=gain*(${terms});`;
  const gain = { type: 'float', value: () => 1 / (props.divisor || total || 1) };
  return [sampling(sweepStep(effect, offsets, body + FINISH, { gain }), input)];
}

/** A filter that applies its `kernel`. It needs the props `divisor`, `bias`, `amount`, `step` and `preserveAlpha`. */
export const convolutionDefinition = <const S extends Schema>(basics: EffectBasics<S, unknown>): Definition<S> =>
  definitionOf('filter', basics, (typed) => {
    const effect = typed as unknown as Convolution;
    const { props, node } = effect;
    let solver: Solver | undefined;
    return effect.behaviour(
      () => {
        const preset = PRESET_NAMES.indexOf(props.kernel);
        if (preset < 0) return (solver ??= node.stage.need(solverCode)?.solverOf(effect))?.solve();
        solver = undefined;
        // One number for all that a preset's program depends on.
        return 6 * preset + 2 * +(props.preserveAlpha ?? 2) + +isAligned(effect);
      },
      () => [],
      (shape, { input }) =>
        shape === undefined || !input.length ? input : (solver?.plan(input) ?? planPreset(effect, input)),
    );
  });
