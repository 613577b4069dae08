import { definitionOf, type EffectBasics } from '../effects/effect.js';
import { onDemand } from '../on-demand.js';
import type { Schema } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import { normalise, type Kernel } from './kernel.js';
import { smallSolver } from './small-solver.js';
import type { Convolution, Solver } from './sweep.js';

/** Up to this many weights, no form is cheaper than tap by tap. */
const MAX_SMALL = 9;
const largeKernels = onDemand(() => import('./large-solver.js'));

function convolutionBehaviour(effect: Convolution) {
  const { props, node } = effect;
  const small = smallSolver(effect);
  let large: Solver | undefined;
  let solver: Solver | undefined;
  let last: { kernel?: Kernel; divisor?: number; stride?: number; float?: boolean; shape?: unknown } = {};

  function shape(): unknown {
    const { kernel, divisor, step } = props;
    const { float } = effect.abilities;
    const stride = step * node.box.pixelRatio;
    const { kernel: old } = last;
    if (kernel === old && divisor === last.divisor && stride === last.stride && float === last.float) return last.shape;

    solver = kernel.weights.length > MAX_SMALL ? (large ??= node.stage.need(largeKernels)?.largeSolver(effect)) : small;
    // A preset is chosen and not animated, and so are the other conditions, so they start afresh.
    const follows = kernel !== old && !kernel.preset && kernel.width === old?.width && kernel.height === old.height;
    last = solver
      ? { kernel, divisor, stride, float, shape: solver.solve(normalise(kernel, divisor), stride, follows) }
      : {};
    return last.shape;
  }

  return effect.behaviour(
    shape,
    () => [],
    (_, { input }) => (solver && input.length ? solver.plan(input) : input),
  );
}

/** A filter that applies its `kernel`. It needs the props `divisor`, `bias`, `amount`, `step` and `preserveAlpha`. */
export const convolutionDefinition = <const S extends Schema>(basics: EffectBasics<S, unknown>): Definition<S> =>
  definitionOf('filter', basics, (effect) => convolutionBehaviour(effect as unknown as Convolution));
