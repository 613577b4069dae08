import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import { flatten, readable, sampling } from '../plan/fuse.js';
import type { Picture, Step } from '../plan/step.js';
import { MAX_SMALL, MAX_UNROLLED, solve } from './cheapest-form.js';
import { weightsOf, type Form, type Read } from './form.js';
import { normalise, parseKernel, type Kernel } from './kernel.js';
import { FINISH, isAligned, strideOf, sweepStep, type Convolution } from './sweep.js';

/** Keeps one convolution's kernel in its cheapest form as its weights change. */
export interface Solver {
  /** Brings the weights up to date, and returns what its programs depend on, or nothing if the kernel is of no use. */
  solve(): unknown;
  plan(input: Picture): Picture;
}

/** Every GPU has room for 15 rows of varyings, and an array takes a row for each element. */
const MAX_VARYING_POINTS = 14;

/** The numbers of one pass. As media they are a row of texels, for a sweep that is too long to unroll. */
class Taps implements Media {
  version = 0;
  reads: readonly Read[] = [];
  centre = 0;
  weights = new Float32Array();
  /** How far each read lies towards its second tap. */
  shifts = new Float32Array();

  set(reads: readonly Read[], pairs: readonly number[][], centre: number): void {
    this.version++;
    this.reads = reads;
    this.weights = new Float32Array(pairs.map(([first = 0, second = 0]) => first + second));
    this.centre = centre;
    this.shifts = new Float32Array(pairs.map(([first = 0, second = 0]) => second / (first + second) || 0));
  }

  upload({ gl }: Gpu): number {
    const { reads, shifts, weights } = this;
    const texels = new Float32Array(reads.flatMap(([x, y], i) => [x + (shifts[i] ?? 0), y, weights[i] ?? 0]));
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB32F, reads.length, 1, 0, gl.RGB, gl.FLOAT, texels);
    return texels.byteLength;
  }
}

const SUM_FROM_TABLE = /* glsl */ `
  int count = textureSize(table, 0).x;
  for (int i = 0; i < count; i++) {
    vec3 tap = texelFetch(table, ivec2(i, 0), 0).xyz;
    sum += tap.z * source(uv + stride * tap.xy);
  }
`;

const isMerged = (read: Read) => read.length > 2;
const offsetOf = (read: Read, i: number) =>
  `${[0, 1].map((axis) => `${read[axis]}.${axis === read[2] ? `+shifts[${i}]` : ''}`)}`;

interface Finish {
  readonly original: Step;
  /** Whether the centre is known to be read, so that no test for it is needed. */
  readonly hasCentre: boolean;
}

/** One pass over `source`. The last one finishes the picture. */
function planSweep(effect: Convolution, kernel: () => Kernel, taps: Taps, source: Step, finish?: Finish): Step {
  const { props } = effect;
  const { reads } = taps;
  const isLong = reads.length > MAX_UNROLLED;
  const areFew = reads.length <= MAX_VARYING_POINTS;
  const offsets = reads.map(offsetOf);
  // A tap that is not merged needs no filtering.
  const terms = reads.map((read, i) => {
    const point = areFew ? `at[${i}]` : `uv+stride*vec2(${offsets[i]})`;
    return `sum+=weights[${i}]*${isMerged(read) ? 'source' : 'single'}(${point});`;
  });
  const centre = `vec4 centre=${finish?.hasCentre ? 'original(uv)' : 'readsCentre?original(uv):vec4(0)'};`;
  const ending = finish ? `${centre}sum+=centreWeight*centre;${FINISH}` : 'return sum;';
  const body = `vec4 sum=vec4(0);${isLong ? SUM_FROM_TABLE : terms.join('')}${ending}`;

  const keepsAlpha = () => props.preserveAlpha ?? kernel().isSigned;
  const listType = `float[${reads.length}]`;
  const step = sweepStep(effect, areFew ? offsets : [], body, {
    centreWeight: { type: 'float', value: () => taps.centre },
    keepsAlpha: { type: 'bool', value: keepsAlpha },
    readsCentre: { type: 'bool', value: () => !!taps.centre || props.amount !== 1 || keepsAlpha() },
    ...(!isLong &&
      reads.length && {
        weights: { type: listType, value: () => taps.weights },
        shifts: { type: listType, value: () => taps.shifts },
      }),
  });
  const whole: Step = {
    ...step,
    raw: !finish,
    cost: reads.length,
    onPixels: step.onPixels && !reads.some(isMerged),
    samplers: isLong ? { table: { input: taps, nearest: true } } : undefined,
    reads: {
      single: readable([source], step),
      ...(finish && { original: readable([finish.original], { onPixels: finish.original.onPixels }) }),
    },
  };
  return sampling(whole, [source]);
}

/** Checks each kernel that it is given, splits it where it can, and merges its taps. */
export function solverOf(effect: Convolution): Solver {
  const { props, node } = effect;
  const sweeps = [new Taps(), new Taps()] as const;
  let kernel: Kernel | undefined;
  let form: Form;
  let hasCentre: boolean;
  let last: { given?: unknown; divisor?: number; stride?: number; float?: boolean; shape?: unknown } = {};

  function solveAnew(stride: number, float: boolean): unknown {
    const old = kernel;
    const now = (kernel = props.kernel === last.given ? old : node.guard(() => parseKernel(props.kernel)));
    if (!now) return undefined;
    // A preset is chosen and not animated, and so are the other conditions, so they start afresh.
    const follows = now !== old && !now.preset && now.width === old?.width && now.height === old.height;
    const conditions = { adjacent: stride === 1, float };
    const solution = solve(now, normalise(now, props.divisor), conditions, follows ? form : undefined);
    ({ form } = solution);
    if (!follows) hasCentre = !!solution.centre || now.weights.length <= MAX_SMALL;
    const structures = form.sweeps.map((reads, i) => {
      const pairs = reads.map((read) => weightsOf(now, solution.sweeps[i] as number[], read));
      sweeps[i]?.set(reads, pairs, solution.centre);
      return reads.length > MAX_UNROLLED ? reads.some(isMerged) : reads;
    });
    return [structures, form.float, hasCentre, isAligned(effect), now.weights.length > MAX_SMALL];
  }

  return {
    solve() {
      const { kernel: given, divisor } = props;
      const stride = strideOf(effect);
      const { float } = effect.abilities;
      const isSame = given === last.given && divisor === last.divisor && stride === last.stride && float === last.float;
      if (!isSame) last = { given, divisor, stride, float, shape: solveAnew(stride, float) };
      return last.shape;
    },
    plan(input) {
      const kernelNow = () => kernel as Kernel;
      // Merged taps are exact only between the texels of a picture the size of the box.
      const original = readable(
        input,
        { edge: props.edge, onPixels: isAligned(effect) },
        kernelNow().weights.length > MAX_SMALL,
      );
      const finish = { original, hasCentre };
      if (form.sweeps.length === 1) return [planSweep(effect, kernelNow, sweeps[0], original, finish)];
      const across = flatten([planSweep(effect, kernelNow, sweeps[0], original)], { float: form.float });
      return [planSweep(effect, kernelNow, sweeps[1], across, finish)];
    },
  };
}
