import {
  definitionOf,
  type DerivedUniform,
  type Effect,
  type EffectBasics,
  type EffectContext,
} from '../effects/effect.js';
import { onDemand } from '../on-demand.js';
import { apply, flatten, readable } from '../plan/fuse.js';
import type { PlanInputs } from '../plan/planner.js';
import { coveringTriangle } from '../plan/shader.js';
import type { Picture, Step } from '../plan/step.js';
import type { Schema } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import { normalise, type Kernel } from './kernel.js';
import { solveDirectly, unrolledSweep, type Form, type Sweep } from './sweep.js';

/** The props of a convolution, as its passes need them. */
interface ConvolutionProps {
  readonly kernel: Kernel;
  readonly divisor?: number;
  readonly step: number;
  readonly amount: number;
  readonly preserveAlpha?: boolean;
}

/** What decides the programs. */
interface ConvolutionShape {
  readonly sweeps: readonly (Omit<Sweep, 'taps'> & { length: number })[];
  /** Whether the centre is known to be read, so that no test for it is needed. */
  readonly hasCentre: boolean;
  readonly float?: boolean;
  /** Whether taps fall on the centres of pixels. */
  readonly onPixels: boolean;
  readonly isLarge: boolean;
}

/** Up to this many weights, no form is cheaper than tap by tap. */
const MAX_SMALL = 9;
const largeKernels = onDemand(() => import('./large-kernels.js'));

/** One convolution's kernel, kept in its cheapest form as its weights change. */
class Convolution {
  sweeps: Sweep[] = [];
  centre = 0;
  #solved?: { given: unknown[]; kernel: Kernel; form: Form; shape: ConvolutionShape };

  /** Brings the weights up to date, and returns the shape that they are for. */
  shape({ kernel, divisor, step }: ConvolutionProps, context: EffectContext): ConvolutionShape | undefined {
    const { float } = context.abilities;
    const stride = step * context.box.pixelRatio;
    const given = [kernel, divisor, stride, float];
    const old = this.#solved;
    if (old?.given.every((value, i) => value === given[i])) return old.shape;

    const isLarge = kernel.weights.length > MAX_SMALL;
    const large = isLarge ? context.node.stage.need(largeKernels) : undefined;
    if (isLarge && !large) return undefined;
    // A preset is chosen and not animated, and so are the other conditions, so they start afresh.
    const follows = old?.kernel !== kernel && !kernel.preset && old?.kernel.width === kernel.width;
    const current = follows && old.kernel.height === kernel.height ? old.form : undefined;
    const weights = normalise(kernel, divisor);
    const { form, sweeps, centre } =
      large?.solve(kernel, weights, { adjacent: stride === 1, float }, current) ??
      solveDirectly(kernel, weights, current);

    this.centre = centre;
    this.sweeps = form.sweeps.map((reads, i) =>
      (large?.sweepOf ?? unrolledSweep)(kernel, sweeps[i] as number[], reads, this.sweeps[i]),
    );
    const shape = {
      sweeps: this.sweeps.map(({ taps, ...sweep }) => ({ ...sweep, length: taps.length / 2 })),
      hasCentre: !isLarge || (current ? !!old?.shape.hasCentre : !!centre),
      float: form.float,
      onPixels: !(stride % 1) && form.sweeps.flat().every((read) => read.length < 3),
      isLarge,
    };
    this.#solved = { given, kernel, form, shape };
    return shape;
  }
}

const finish = (hasCentre: boolean) => /* glsl */ `
  vec4 centre = ${hasCentre ? 'original(at)' : 'readsCentre ? original(at) : vec4(0.0)'};
  sum += centreWeight * centre;
  float alpha = mix(clamp(sum.a, 0.0, 1.0), centre.a, keepsAlpha);
  return mix(centre, vec4(clamp(sum.rgb + bias * alpha, 0.0, alpha), alpha), amount);
`;

const keepsAlpha = ({ preserveAlpha, kernel }: ConvolutionProps) => preserveAlpha ?? kernel.isSigned;

function planSweeps(effect: Effect<Schema, unknown>, state: Convolution, shape: ConvolutionShape, inputs: PlanInputs) {
  const { sweeps, float, onPixels, isLarge, hasCentre } = shape;
  const props = effect.props as unknown as ConvolutionProps;
  let picture: Picture = inputs.input;
  let original: Step;
  sweeps.forEach(({ code, length, table, points = [] }, index) => {
    const raw = index < sweeps.length - 1;
    const uniforms: Record<string, DerivedUniform<Schema, unknown>> = {
      stride: { type: 'vec2', value: () => [props.step / effect.box.width, props.step / effect.box.height] },
      centreWeight: { type: 'float', value: () => state.centre },
      keepsAlpha: { type: 'float', value: () => +keepsAlpha(props) },
      readsCentre: { type: 'bool', value: () => !!state.centre || props.amount !== 1 || keepsAlpha(props) },
    };
    if (length) uniforms.taps = { type: `vec2[${length}]`, value: () => (state.sweeps[index] as Sweep).taps };
    if (table) uniforms.table = { type: 'sampler2D', media: () => table, nearest: true };
    const cost = table ? Infinity : length;
    const varyings = ` vec2 at${points.map((_, k) => `,at${k}`).join('')};`;
    const assignments = points.map((point, k) => `at${k}=${point};`).join('');
    const vertex = `out${varyings}${coveringTriangle(`at=uv;${assignments}`)}`;
    const body = code + (raw ? 'return sum;' : finish(hasCentre));
    const step = effect.step('sample', body, { uniforms, helpers: `in${varyings}`, onPixels, cost }, inputs);
    // Merged taps are exact only between the texels of a picture the size of the box.
    if (!index) picture = [(original = readable(picture, step, isLarge))];
    picture = apply({ ...step, vertex, raw, reads: { original } }, picture);
    if (raw) picture = [flatten(picture, { float })];
  });
  return picture;
}

/** A filter that applies its `kernel`. It needs the props `divisor`, `bias`, `amount`, `step` and `preserveAlpha`. */
export function convolutionDefinition<const S extends Schema>(basics: EffectBasics<S, unknown>): Definition<S> {
  return definitionOf('filter', basics, (typed) => {
    const effect = typed as unknown as Effect<Schema, unknown>;
    const state = new Convolution();
    return effect.behaviour(
      (props) => state.shape(props as unknown as ConvolutionProps, effect),
      () => [],
      (shape, inputs) => (shape && inputs.input.length ? planSweeps(effect, state, shape, inputs) : inputs.input),
    );
  });
}
