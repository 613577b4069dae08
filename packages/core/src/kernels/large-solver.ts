import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import { apply, flatten, readable } from '../plan/fuse.js';
import type { Picture, Step } from '../plan/step.js';
import { weightsOf, type Form, type Read } from './form.js';
import { MAX_UNROLLED, solve } from './large-kernels.js';
import { FINISH, keepsAlpha, sweepStep, type Convolution, type Solver } from './sweep.js';

/** Every GPU has room for 15 rows of varyings, and an array takes a row for each element. */
const MAX_VARYING_POINTS = 14;

/** The numbers of one pass. As media they are a row of texels, for a sweep that is too long to unroll. */
class Taps implements Media {
  version = 0;
  reads: readonly Read[] = [];
  /** One for each read, and then the centre's. */
  weights = new Float32Array();
  /** How far each read lies towards its second tap. */
  shifts = new Float32Array();

  set(reads: readonly Read[], pairs: readonly number[][], centre: number): void {
    this.version++;
    this.reads = reads;
    this.weights = new Float32Array([...pairs.map(([first = 0, second = 0]) => first + second), centre]);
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

/** Splits a kernel where it can, and merges its taps. */
export function largeSolver(effect: Convolution): Solver {
  const sweeps = [new Taps(), new Taps()] as const;
  let form: Form;
  /** Whether the centre is known to be read, so that no test for it is needed. */
  let hasCentre: boolean;
  /** Whether whole taps fall on the centres of pixels. */
  let isAligned: boolean;

  /** One pass over `source`. The last one has the `original`, and finishes the picture. */
  function planSweep(taps: Taps, source: Step, original?: Step): Picture {
    const { reads } = taps;
    const isLong = reads.length > MAX_UNROLLED;
    const areFew = reads.length <= MAX_VARYING_POINTS;
    const offsets = reads.map(offsetOf);
    const terms = reads.map((read, i) => {
      const point = areFew ? `at[${i}]` : `uv+stride*vec2(${offsets[i]})`;
      return `sum+=weights[${i}]*${isMerged(read) ? 'source' : 'single'}(${point});`;
    });
    const centre = `vec4 centre=${hasCentre ? 'original(uv)' : 'readsCentre?original(uv):vec4(0)'};`;
    const ending = original ? `${centre}sum+=weights[${isLong ? 0 : reads.length}]*centre;${FINISH}` : 'return sum;';
    const body = `vec4 sum=vec4(0);${isLong ? SUM_FROM_TABLE : terms.join('')}${ending}`;
    const weights = () => (isLong ? taps.weights.subarray(-1) : taps.weights);
    const step = sweepStep(effect, areFew ? offsets : [], weights, body);

    // A tap that is not merged needs no filtering.
    const exact = { edge: step.edge, onPixels: isAligned };
    const readsCentre = () => !!taps.weights.at(-1) || effect.props.amount !== 1 || keepsAlpha(effect);
    const whole: Step = {
      ...step,
      raw: !original,
      cost: reads.length,
      onPixels: isAligned && !reads.some(isMerged),
      uniforms: {
        ...step.uniforms,
        readsCentre: { type: 'bool', value: readsCentre },
        ...(!isLong && reads.length && { shifts: { type: `float[${reads.length}]`, value: () => taps.shifts } }),
      },
      samplers: isLong ? { table: { input: taps, nearest: true } } : undefined,
      reads: {
        single: readable([source], exact),
        ...(original && { original: readable([original], { onPixels: true }) }),
      },
    };
    return apply(whole, [source]);
  }

  return {
    solve(weights, stride, follows) {
      const { kernel } = effect.props;
      const conditions = { adjacent: stride === 1, float: effect.abilities.float };
      const solution = solve(kernel, weights, conditions, follows ? form : undefined);
      ({ form } = solution);
      if (!follows) hasCentre = !!solution.centre;
      isAligned = !(stride % 1);
      const structures = form.sweeps.map((reads, i) => {
        const pairs = reads.map((read) => weightsOf(kernel, solution.sweeps[i] as number[], read));
        sweeps[i]?.set(reads, pairs, solution.centre);
        return reads.length > MAX_UNROLLED ? reads.some(isMerged) : reads;
      });
      return { structures, float: form.float, hasCentre, isAligned };
    },
    plan(input) {
      // Merged taps are exact only between the texels of a picture the size of the box.
      const original = readable(input, { edge: effect.props.edge }, true);
      if (form.sweeps.length === 1) return planSweep(sweeps[0], original, original);
      return planSweep(sweeps[1], flatten(planSweep(sweeps[0], original), { float: form.float }), original);
    },
  };
}
