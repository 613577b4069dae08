import { equal } from '../props/equal.js';
import { gainOf, type Kernel } from './kernel.js';
import { readsOf, solveDirectly, weightsOf, type Form, type Read, type Solution } from './form.js';

export interface Conditions {
  /** Whether neighbouring taps are exactly one texel apart. */
  readonly adjacent: boolean;
  /** Whether a pass can be drawn into half floats. */
  readonly float: boolean;
}

/** Up to this many weights, no form is cheaper than tap by tap. */
export const MAX_SMALL = 9;
/** A further pass costs about as much as this many reads. */
const PASS_COST = 4;
/** Up to this gain, the rounding of 8-bit targets and of bilinear weights stays near one level. */
const BYTE_GAIN = 2.5;
const HALF_FLOAT_GAIN = 16;
/** Fewer taps than this are cheapest read one by one, with no filtering. */
const FEWEST_MERGED = 9;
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
  const product = (i: number) => (across[i % width] as number) * (down[Math.floor(i / width)] as number);
  const misses = weights.map((weight, i) => weight - product(i));
  const [centre = 0] = misses.splice(centreY * width + centreX, 1);
  // All the misses together must stay far below one level.
  return gainOf(misses) < 5e-4 ? { across, down, centre: Math.abs(centre) < 1e-6 ? 0 : centre } : undefined;
}

/** Joins each read to its neighbour along `axis`, where it has one. */
function merged(reads: readonly Read[], axis: 0 | 1): Read[] {
  const free = new Set(reads.map(String));
  return reads.flatMap(([x, y]): Read[] => {
    if (!free.delete(`${x},${y}`)) return [];
    return [free.delete(axis ? `${x},${y + 1}` : `${x + 1},${y}`) ? [x, y, axis] : [x, y]];
  });
}

function whole(kernel: Kernel, weights: readonly number[], { adjacent }: Conditions): Solution {
  const direct = solveDirectly(kernel, weights);
  const [reads = [], around = []] = [direct.form.sweeps[0], direct.sweeps[0]];
  const merges = adjacent && reads.length >= FEWEST_MERGED && isOneSigned(around) && gainOf(around) <= BYTE_GAIN;
  return merges ? { ...direct, form: { sweeps: [merged(reads, kernel.width > 1 ? 0 : 1)] } } : direct;
}

function split(kernel: Kernel, weights: readonly number[], conditions: Conditions): Solution | undefined {
  const factors = weights.length > MAX_SMALL && separate(kernel, weights);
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
      const isOnLine = axis ? x === width >> 1 : y === height >> 1;
      return isOnLine ? ((axis ? down[y] : across[x]) as number) * (axis === firstAxis ? 1 / scale : scale) : 0;
    }),
  );
  const reads = sweeps.map((sweep, i) => {
    const merges = conditions.adjacent && gain <= BYTE_GAIN && isOneSigned(sweep);
    return merges ? merged(readsOf(kernel, sweep), axes[i] as 0 | 1) : readsOf(kernel, sweep);
  });
  return { form: { sweeps: reads, float }, sweeps, centre };
}

export const readCount = ({ sweeps }: Form): number => sweeps.flat().length;

const costOf = ({ form, centre }: Solution) =>
  readCount(form) + (centre ? 1 : 0) + (form.sweeps.length - 1) * PASS_COST;

/** Whether `form` reads every tap of `solution`, and merges only those that the solution may merge. */
function serves(kernel: Kernel, form: Form, solution: Solution, { adjacent }: Conditions): boolean {
  if (form.sweeps.length !== solution.sweeps.length || (solution.form.float && !form.float)) return false;
  const gain = solution.sweeps.reduce((product, sweep) => product * gainOf(sweep), 1);
  return form.sweeps.every((reads, i) => {
    const sweep = solution.sweeps[i] as number[];
    const taken = reads.map((read) => weightsOf(kernel, sweep, read));
    const isExact = adjacent && gain <= BYTE_GAIN && taken.every(isOneSigned);
    return (isExact || reads.every((read) => read.length < 3)) && countTaps(taken.flat()) === countTaps(sweep);
  });
}

/** The form of `solution` with a read for every tap that a kernel like it could have. */
function withRoom(kernel: Kernel, { form, sweeps }: Solution, current: Form): Form {
  const everywhere = readsOf(
    kernel,
    kernel.weights.map(() => 1),
  );
  const roomy = form.sweeps.map((reads) => {
    const runsDown = reads.some(([, y]) => y);
    return everywhere.filter(([x, y]) => (sweeps.length > 1 ? !(runsDown ? x : y) : x || y));
  });
  return { sweeps: roomy, float: form.float || current.float };
}

/**
 * The cheapest exact way to apply `weights`, which are the kernel's over its divisor.
 * A kernel that takes the place of one of its size, in the form `current`, keeps that form where it can. Otherwise it
 * moves to one with room to spare, so that an animated kernel soon stops needing new programs.
 */
export function solve(kernel: Kernel, weights: readonly number[], conditions: Conditions, current?: Form): Solution {
  const [unsplit, halves] = [whole(kernel, weights, conditions), split(kernel, weights, conditions)];
  const best = halves && costOf(halves) < costOf(unsplit) ? halves : unsplit;
  if (!current || equal(best.form, current) || readCount(best.form) > MAX_UNROLLED) return best;

  // A large kernel that has become separable is worth a link.
  const candidates = costOf(unsplit) > 4 * costOf(best) ? [best] : [best, unsplit];
  const kept = candidates.find((solution) => serves(kernel, current, solution, conditions));
  if (kept) return { ...kept, form: current };
  return best.sweeps.length === current.sweeps.length ? { ...best, form: withRoom(kernel, best, current) } : best;
}
