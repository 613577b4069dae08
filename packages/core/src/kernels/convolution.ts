import type { DerivedUniform, EffectContext } from '../effects/effect.js';
import type { EffectPass } from '../effects/multi-pass.js';
import type { Media } from '../gl/media.js';
import { onDemand } from '../on-demand.js';
import type { Schema } from '../props/schema.js';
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
  readonly sweeps: readonly { code: string; length: number; table?: Media }[];
  readonly float?: boolean;
  /** Whether taps fall on the centres of pixels. */
  readonly onPixels: boolean;
  readonly isLarge: boolean;
}

/** Up to this many weights, no form is cheaper than tap by tap. */
const MAX_SMALL = 9;
const largeKernels = onDemand(() => import('./large-kernels.js'));

/** One convolution's kernel, kept in its cheapest form as its weights change. */
export class Convolution {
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
      sweeps: this.sweeps.map(({ code, taps, table }) => ({ code, length: taps.length / 2, table })),
      float: form.float,
      onPixels: !(stride % 1) && form.sweeps.flat().every((read) => read.length < 3),
      isLarge,
    };
    this.#solved = { given, kernel, form, shape };
    return shape;
  }
}

const FINISH = /* glsl */ `
  vec4 centre = vec4(0.0);
  if (readsCentre) centre = original(uv);
  sum += centreWeight * centre;
  float alpha = keepsAlpha ? centre.a : clamp(sum.a, 0.0, 1.0);
  return mix(centre, vec4(clamp(sum.rgb + bias * alpha, 0.0, alpha), alpha), amount);
`;

/** The passes for a shape. The effect must have the props `bias` and `amount` too, and a Convolution as its state. */
export function convolutionPasses<S extends Schema>(shape?: ConvolutionShape): EffectPass<S, Convolution>[] {
  type Derived = DerivedUniform<S, Convolution>;
  const derive = (type: string, value: (props: ConvolutionProps, context: EffectContext<S, Convolution>) => unknown) =>
    ({ type, value }) as Derived;
  const keepsAlpha = ({ preserveAlpha, kernel }: ConvolutionProps) => preserveAlpha ?? kernel.isSigned;

  return (shape?.sweeps ?? []).map(({ code, length, table }, index, sweeps) => {
    const { float, onPixels, isLarge } = shape as ConvolutionShape;
    const raw = index < sweeps.length - 1;
    const uniforms: Record<string, Derived> = {
      stride: derive('vec2', ({ step }, { box }) => [step / box.width, step / box.height]),
      centreWeight: derive('float', (_, { state }) => state.centre),
      keepsAlpha: derive('bool', keepsAlpha),
      readsCentre: derive('bool', (props, { state }) => !!state.centre || props.amount !== 1 || keepsAlpha(props)),
    };
    if (length) uniforms.taps = derive(`vec2[${length}]`, (_, { state }) => state.sweeps[index]?.taps);
    if (table) uniforms.table = { type: 'sampler2D', media: () => table, nearest: true };
    // Merged taps are exact only between the texels of a picture the size of the box.
    const sample = code + (raw ? 'return sum;' : FINISH);
    return { sample, uniforms, onPixels, raw, float, needsPixels: isLarge, cost: table ? Infinity : length };
  });
}
