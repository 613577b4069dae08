import type { DerivedUniform, EffectContext } from '../effects/effect.js';
import type { EffectPass } from '../effects/multi-pass.js';
import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import type { Schema } from '../props/schema.js';
import { MAX_UNROLLED, solve, solveNext, weightsOfRead, type Form, type Read, type Solution } from './form.js';
import { normalise, type Kernel } from './kernel.js';

/** The props of a convolution, as its passes need them. */
export interface ConvolutionProps {
  readonly kernel: Kernel;
  readonly divisor?: number;
  readonly step: number;
  readonly preserveAlpha?: boolean;
}

/** What decides the programs. A sweep too long to unroll is `table`. */
export interface ConvolutionShape {
  readonly sweeps: readonly (readonly Read[] | 'table')[];
  readonly float: boolean;
  /** Whether taps fall on the centres of pixels. */
  readonly onPixels: boolean;
}

/** The taps of a large kernel, as a row of texels: x, y and weight. */
class TapTable implements Media {
  version = 0;
  taps = new Float32Array();

  upload({ gl }: Gpu): number {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB32F, this.taps.length / 3, 1, 0, gl.RGB, gl.FLOAT, this.taps);
    return this.taps.byteLength;
  }
}

/** One convolution's kernel, kept in its cheapest form as its weights change. */
export class Convolution {
  /** For each sweep, the weight of each read, and how far a merged read lies towards its second tap. */
  sweeps: { weights: Float32Array; shifts: Float32Array }[] = [];
  centre = 0;
  hasNegativeWeight = false;
  readonly table = new TapTable();
  #solved?: { kernel: Kernel; divisor?: number; stride: number; float: boolean; form: Form; shape: ConvolutionShape };

  /** Brings the weights up to date, and returns the shape that they are for. */
  shape({ kernel, divisor, step }: ConvolutionProps, { box, abilities: { float } }: EffectContext): ConvolutionShape {
    const stride = step * box.pixelRatio;
    const old = this.#solved;
    if (old?.kernel === kernel && old.divisor === divisor && old.stride === stride && old.float === float)
      return old.shape;

    const weights = normalise(kernel, divisor);
    const conditions = { adjacent: stride === 1, float };
    // A preset is chosen and not animated, and so are other conditions, so they start afresh.
    const follows = old && !kernel.preset && old.kernel.width === kernel.width && old.kernel.height === kernel.height;
    const solution =
      follows && old.kernel !== kernel
        ? solveNext(kernel, weights, conditions, old.form)
        : solve(kernel, weights, conditions);
    this.#takeWeights(kernel, solution);

    const { form } = solution;
    const sweeps = form.sweeps.map((reads) => (reads.length > MAX_UNROLLED ? 'table' : reads));
    const merges = form.sweeps.some((reads) => reads.some((read) => read.length > 2));
    const shape = { sweeps, float: form.float, onPixels: Number.isInteger(stride) && !merges };
    this.#solved = { kernel, divisor, stride, float, form, shape };
    return shape;
  }

  #takeWeights(kernel: Kernel, { form, sweeps, centre }: Solution): void {
    this.centre = centre;
    this.hasNegativeWeight = kernel.weights.some((weight) => weight < 0);
    this.sweeps = form.sweeps.map((reads, i) => {
      const taps = reads.map((read) => weightsOfRead(kernel, sweeps[i] as number[], read));
      // Padded to fill whole vec4s.
      const packed = (value: (first: number, second: number) => number) =>
        Float32Array.from({ length: Math.ceil(reads.length / 4) * 4 }, (_, k) => value(...(taps[k] ?? [0, 0])));
      return { weights: packed((a, b) => a + b), shifts: packed((a, b) => b / (a + b) || 0) };
    });

    const [reads = []] = form.sweeps;
    if (reads.length <= MAX_UNROLLED) return;
    const [{ weights, shifts }] = this.sweeps as [Convolution['sweeps'][0]];
    this.table.taps = Float32Array.from(
      reads.flatMap(([x, y], k) => [x + (shifts[k] as number), y, weights[k] as number]),
    );
    this.table.version++;
  }
}

const SUM_FROM_TABLE = /* glsl */ `
  vec4 sum = vec4(0.0);
  for (int i = 0; i < tapCount; i++) {
    vec3 tap = texelFetch(taps, ivec2(i, 0), 0).xyz;
    sum += tap.z * source(uv + stride * tap.xy);
  }
`;

/** Offsets are the kernel's structure and stand in the code. Weights are uniforms. */
function unrolledSum(reads: readonly Read[]): string {
  const terms = reads.map(([x, y, mergeAxis], k) => {
    const element = `[${k >> 2}].${'xyzw'[k & 3]}`;
    const along = (axis: number, offset: number) => `${offset}.0${axis === mergeAxis ? `+shifts${element}` : ''}`;
    return `sum+=weights${element}*source(uv+stride*vec2(${along(0, x)},${along(1, y)}));`;
  });
  return `vec4 sum=vec4(0);${terms.join('')}`;
}

const FINISH = /* glsl */ `
  if (readsCentre) centre = original(uv);
  sum += centreWeight * centre;
  float alpha = keepsAlpha ? centre.a : clamp(sum.a, 0.0, 1.0);
  return mix(centre, vec4(clamp(sum.rgb + bias * alpha, 0.0, alpha), alpha), amount);
`;

/** The passes for a shape. The effect must have the props `bias` and `amount` too, and a Convolution as its state. */
export function convolutionPasses<S extends Schema>({
  sweeps,
  float,
  onPixels,
}: ConvolutionShape): EffectPass<S, Convolution>[] {
  type Derived = DerivedUniform<S, Convolution>;
  const derive = (
    type: string,
    value: (props: ConvolutionProps & { amount: number }, context: EffectContext<S, Convolution>) => unknown,
  ) => ({ type, value }) as Derived;
  const keepsAlpha = ({ preserveAlpha }: ConvolutionProps, state: Convolution) =>
    preserveAlpha ?? state.hasNegativeWeight;

  return sweeps.map((reads, index) => {
    const isLast = index === sweeps.length - 1;
    const uniforms: Record<string, Derived> = {
      stride: derive('vec2', ({ step }, { box }) => [step / box.width, step / box.height]),
      centreWeight: derive('float', (_, { state }) => state.centre),
      keepsAlpha: derive('bool', (props, { state }) => keepsAlpha(props, state)),
      readsCentre: derive(
        'bool',
        (props, { state }) => !!state.centre || props.amount !== 1 || keepsAlpha(props, state),
      ),
    };
    if (reads === 'table') {
      uniforms.taps = { type: 'sampler2D', media: (_, { state }) => state.table, nearest: true };
      uniforms.tapCount = derive('int', (_, { state }) => state.table.taps.length / 3);
    } else if (reads.length) {
      const type = `vec4[${Math.ceil(reads.length / 4)}]`;
      uniforms.weights = derive(type, (_, { state }) => state.sweeps[index]?.weights);
      uniforms.shifts = derive(type, (_, { state }) => state.sweeps[index]?.shifts);
    }
    const sum = reads === 'table' ? SUM_FROM_TABLE : unrolledSum(reads);
    return {
      sample: isLast ? `${sum}vec4 centre=vec4(0);${FINISH}` : `${sum}return sum;`,
      uniforms,
      onPixels,
      // Merged taps are exact only between the texels of a picture the size of the box.
      needsPixels: reads === 'table' || reads.length > 8 || sweeps.length > 1 || reads.some((read) => read.length > 2),
      cost: reads === 'table' ? MAX_UNROLLED : reads.length + 1,
      raw: !isLast,
      float,
    };
  });
}
