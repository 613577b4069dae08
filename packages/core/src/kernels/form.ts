import { equal } from '../props/equal.js';
import { gainOf, type Kernel } from './kernel.js';

/** One texture read at `[x, y]` taps from the centre. A third number, 0 or 1, merges in the next tap along that axis. */
export type Read = readonly [x: number, y: number, mergeAxis?: 0 | 1];

/** How a kernel is worked out. It holds no weights, so kernels of one form share their programs. */
export interface Form {
  /** One sweep, or two where the kernel is separable apart from its centre. */
  readonly sweeps: readonly (readonly Read[])[];
  /** The first of two sweeps gives signed values, or needs more than 8 bits. */
  readonly float: boolean;
}

/** A kernel in some form: the weights of each sweep, laid out as the kernel's are, and one more for the centre. */
export interface Solution {
  readonly form: Form;
  readonly sweeps: readonly (readonly number[])[];
  readonly centre: number;
}

export interface Conditions {
  /** Whether neighbouring taps are exactly one texel apart. */
  readonly adjacent: boolean;
  /** Whether a pass can be drawn into half floats. */
  readonly float: boolean;
}

/** A further pass costs about as much as this many reads. */
const PASS_COST = 4;
/** Up to this gain, the rounding of 8-bit targets and of bilinear weights stays near one level. */
const BYTE_GAIN = 2.5;
const HALF_FLOAT_GAIN = 16;
/** A kernel this small is cheapest read tap by tap with no filtering. */
const MAX_UNMERGED = 9;
/** Past this many reads, unrolled code takes too long to link, so a loop reads the taps from a table. */
export const MAX_UNROLLED = 121;

const isOneSigned = (weights: readonly number[]) => weights.every((w) => w >= 0) || weights.every((w) => w <= 0);
const countTaps = (weights: readonly number[]) => weights.filter(Boolean).length;

/** Finds `across` and `down` whose product gives every weight but the centre's, if there are such. */
function separate({ width, height }: Kernel, weights: readonly number[]) {
  const [centreX, centreY] = [width >> 1, height >> 1];
  const at = (x: number, y: number) => weights[y * width + x] as number;
  // The pivot lies off the centre's row and column, so that neither factor takes in the centre.
  let [pivotX, pivotY, pivot] = [0, 0, 0];
  weights.forEach((weight, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (x !== centreX && y !== centreY && Math.abs(weight) > Math.abs(pivot)) [pivotX, pivotY, pivot] = [x, y, weight];
  });
  if (!pivot) return undefined;

  const across = Array.from({ length: width }, (_, x) => at(x, pivotY) / pivot);
  const down = Array.from({ length: height }, (_, y) => at(pivotX, y));
  const misses = weights.map(
    (weight, i) => weight - (across[i % width] as number) * (down[Math.floor(i / width)] as number),
  );
  const [centre = 0] = misses.splice(centreY * width + centreX, 1);
  // All the misses together must stay far below one level.
  return gainOf(misses) < 5e-4 ? { across, down, centre: Math.abs(centre) < 1e-6 ? 0 : centre } : undefined;
}

function readsOf({ width, height }: Kernel, weights: readonly number[], mergeAxis?: 0 | 1): Read[] {
  const reads: Read[] = [];
  const merged = new Set<number>();
  weights.forEach((weight, index) => {
    if (!weight || merged.has(index)) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    const next = index + (mergeAxis ? width : 1);
    const merges = mergeAxis !== undefined && !!weights[next] && (mergeAxis === 1 || x + 1 < width);
    if (merges) merged.add(next);
    reads.push(merges ? [x - (width >> 1), y - (height >> 1), mergeAxis] : [x - (width >> 1), y - (height >> 1)]);
  });
  return reads;
}

function direct(kernel: Kernel, weights: readonly number[], { adjacent }: Conditions): Solution {
  const middle = weights.length >> 1;
  const around = weights.map((weight, index) => (index === middle ? 0 : weight));
  const merges = adjacent && countTaps(weights) > MAX_UNMERGED && isOneSigned(around) && gainOf(around) <= BYTE_GAIN;
  const reads = readsOf(kernel, around, merges ? (kernel.width > 1 ? 0 : 1) : undefined);
  return { form: { sweeps: [reads], float: false }, sweeps: [around], centre: weights[middle] as number };
}

function split(kernel: Kernel, weights: readonly number[], conditions: Conditions): Solution | undefined {
  const factors = separate(kernel, weights);
  if (!factors) return undefined;
  const { width, height } = kernel;
  const { across, down, centre } = factors;

  // A factor of one sign goes first where there is one, scaled so that its result fits in a byte.
  const firstAxis = isOneSigned(across) || !isOneSigned(down) ? 0 : 1;
  const first = firstAxis ? down : across;
  const scale = gainOf(first) * (first.some((weight) => weight > 0) ? 1 : -1);
  const gain = gainOf(across) * gainOf(down);
  const float = !isOneSigned(first) || gain > BYTE_GAIN;
  if (float && (!conditions.float || gain > HALF_FLOAT_GAIN)) return undefined;

  const axes = firstAxis ? ([1, 0] as const) : ([0, 1] as const);
  const sweeps = axes.map((axis) =>
    weights.map((_, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      const weight = axis ? (x === width >> 1 ? down[y] : 0) : y === height >> 1 ? across[x] : 0;
      return (weight as number) * (axis === firstAxis ? 1 / scale : scale);
    }),
  );
  const merges = (sweep: number[]) => conditions.adjacent && gain <= BYTE_GAIN && isOneSigned(sweep);
  const reads = sweeps.map((sweep, i) => readsOf(kernel, sweep, merges(sweep) ? axes[i] : undefined));
  return { form: { sweeps: reads, float }, sweeps, centre };
}

export const readCount = ({ sweeps }: Form): number => sweeps.flat().length;

const costOf = ({ form, centre }: Solution) =>
  readCount(form) + (centre ? 1 : 0) + (form.sweeps.length - 1) * PASS_COST;

/** The weights of the one or two taps that `read` takes in. */
export function weightsOfRead(
  { width, height }: Kernel,
  sweep: readonly number[],
  [x, y, mergeAxis]: Read,
): [number, number] {
  const index = (y + (height >> 1)) * width + x + (width >> 1);
  return [sweep[index] ?? 0, mergeAxis === undefined ? 0 : (sweep[index + (mergeAxis ? width : 1)] ?? 0)];
}

/** Whether `form` reads every tap of `solution`, and merges only those that the solution may merge. */
function serves(kernel: Kernel, form: Form, solution: Solution, { adjacent }: Conditions): boolean {
  if (form.sweeps.length !== solution.sweeps.length || (solution.form.float && !form.float)) return false;
  const gain = solution.sweeps.reduce((product, sweep) => product * gainOf(sweep), 1);
  return form.sweeps.every((reads, i) => {
    const sweep = solution.sweeps[i] as number[];
    const taken = reads.map((read) => weightsOfRead(kernel, sweep, read));
    const mayMerge =
      reads.every((read) => read.length < 3) || (adjacent && gain <= BYTE_GAIN && taken.every(isOneSigned));
    return mayMerge && countTaps(taken.flat()) === countTaps(sweep);
  });
}

/** The cheapest exact way to apply `weights`, which are the kernel's over its divisor. */
export function solve(kernel: Kernel, weights: readonly number[], conditions: Conditions): Solution {
  const [whole, halves] = [direct(kernel, weights, conditions), split(kernel, weights, conditions)];
  return halves && costOf(halves) < costOf(whole) ? halves : whole;
}

/**
 * The same, for a kernel that takes the place of one of the same size in the form `current`. It keeps that form where
 * it can, and otherwise moves to one with room to spare, so that an animated kernel soon stops needing new programs.
 */
export function solveNext(kernel: Kernel, weights: readonly number[], conditions: Conditions, current: Form): Solution {
  const best = solve(kernel, weights, conditions);
  if (equal(best.form, current) || readCount(best.form) > MAX_UNROLLED) return best;
  const whole = direct(kernel, weights, conditions);
  // A large kernel that has become separable is worth a link.
  const candidates = costOf(whole) > 4 * costOf(best) ? [best] : [best, whole];
  const kept = candidates.find((solution) => serves(kernel, current, solution, conditions));
  if (kept) return { ...kept, form: current };
  if (best.sweeps.length !== current.sweeps.length) return best;

  const roomy = best.sweeps.map((sweep, i) => {
    const isLine = best.sweeps.length > 1;
    const runsDown = best.form.sweeps[i]?.some(([, y]) => y);
    const { width, height } = kernel;
    const onLine = (index: number) =>
      runsDown ? index % width === width >> 1 : Math.floor(index / width) === height >> 1;
    const mayBeUsed = (index: number) => (isLine ? onLine(index) : index !== sweep.length >> 1);
    return readsOf(
      kernel,
      sweep.map((weight, index) => +(!!weight || mayBeUsed(index))),
    );
  });
  return { ...best, form: { sweeps: roomy, float: best.form.float || current.float } };
}
