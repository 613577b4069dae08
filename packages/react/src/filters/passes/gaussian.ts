import type { Box, EffectPass, Schema, Values } from '../../../../core/src/index.js';
import { meanAtCorners } from '../../glsl/corners.js';
import { unrolled } from '../../glsl/unrolled.js';
import {
  atLevel,
  gridOf,
  mappingOf,
  mappingUniform,
  placeOf,
  scaleOf,
  texelsOf,
  type Grid,
  type Pair,
} from './grid.js';

type Edge = NonNullable<EffectPass<Schema, unknown>['edge']>;
type FromProps<S extends Schema, Result> = (props: Values<S>, box: Box) => Result;

/** A picture is halved for as long as σ stays above this many texels. Below it, enlarging would show the texels. */
const LEAST_SIGMA = 1.5;
/** A texel this many σ away weighs a two-hundredth of the centre. Those further out are left out. */
const SIGMAS_REACHED = 3.26;

/** The level of a pyramid at which to blur by `sigma` pixels. */
export const levelFor = (sigma: number): number => Math.max(0, Math.floor(Math.log2(sigma / LEAST_SIGMA)));

/** The shape of a blur by `sigma` lengths. */
export const blurGrid = (sigma: number, box: Box): Grid => gridOf(box, levelFor(sigma * box.pixelRatio));

/** A picture that repeats keeps about this many texels across, or its seams would outweigh it. */
const LEAST_PERIOD = 32;
const MOST_LEVELS_HELD_BACK = 2;

/** The σ in texels that makes `sigma` pixels in all. Halving and enlarging add a variance of a quarter of a texel. */
export const sigmaOn = ({ level }: Grid, sigma: number): number =>
  Math.sqrt(Math.max((sigma / 2 ** level) ** 2 - (level ? 1 / 4 : 0), 0));

const reachOf = (sigma: number) => Math.floor(SIGMAS_REACHED * sigma);

/** The centre counts half, as both sides have a share in it. */
const weightAt = (distance: number, sigma: number) => (distance ? Math.exp(-(distance ** 2) / (2 * sigma ** 2)) : 0.5);

/**
 * Fills `taps` with the x, y and weight of the centre, then of each read on one side, for texels that lie `step` apart.
 * Each read takes two texels. Where that leaves one over, the innermost pair shares the centre, which needs no read of
 * its own.
 */
function writeTaps(taps: Float32Array, sigma: number, step: Pair): Float32Array {
  const reach = reachOf(sigma);
  const sharesCentre = reach % 2;
  let total = (taps.fill(0)[2] = 1 - sharesCentre);
  for (let at = 3, near = 1 - sharesCentre; at < taps.length && near < reach; at += 3, near += 2) {
    const outer = weightAt(near + 1, sigma);
    const weight = weightAt(near, sigma) + outer;
    taps[at] = (near + outer / weight) * step[0];
    taps[at + 1] = (near + outer / weight) * step[1];
    taps[at + 2] = weight;
    total += 2 * weight;
  }
  for (let at = 2; at < taps.length; at += 3) taps[at] = (taps[at] as number) / total;
  return taps;
}

/** A grid's border is all there is outside a clamped or transparent picture. These two go back inside instead. */
const FOLDS: Partial<Record<Edge, string>> = {
  wrap: 'fract(inPicture)',
  mirror: '1.0-abs(mod(inPicture,2.0)-1.0)',
};

const readWith = (fold?: string) =>
  fold
    ? /* glsl */ `
      vec4 read(vec2 uv) {
        vec2 inPicture = (uv - place.zw) / place.xy;
        return source((${fold}) * place.xy + place.zw);
      }`
    : 'vec4 read(vec2 uv){return source(uv);}';

// Every level shares these programs, and the weights are uniforms, so a radius that animates links next to nothing.
const MAPPED = 'uv = uv * mapping.xy + mapping.zw;';

const RESAMPLE = /* glsl */ `
  vec4 gather(vec2 uv) {
    ${MAPPED}
    return read(uv);
  }
`;

const QUARTER = /* glsl */ `
  vec4 gather(vec2 uv) {
    ${MAPPED}
    return ${meanAtCorners('read', 'texel')};
  }
`;

const blurOf = (pairs: number, moves: boolean) => /* glsl */ `
  vec4 bothWays(vec2 uv, vec3 tap) {
    return tap.z * (read(uv + tap.xy) + read(uv - tap.xy));
  }
  vec4 gather(vec2 uv) {
    ${moves ? MAPPED : ''}
    vec4 sum = bothWays(uv, taps[1]);
    if (taps[0].z > 0.0) sum += taps[0].z * read(uv);
    ${unrolled(pairs - 1, (index) => `if (taps[${index + 2}].z > 0.0) sum += bothWays(uv, taps[${index + 2}]);`)}
    return sum;
  }
`;

interface Gathering<S extends Schema> {
  drawn: Grid;
  read: Grid;
  edge: Edge;
  /** How many pixels to move the picture by. */
  shift?: FromProps<S, Pair>;
}

/** A pass that draws `gather(uv)`, which `glsl` defines from `read(uv)`. */
function gatherPass<S extends Schema>(
  glsl: string,
  { drawn, read, edge, shift }: Gathering<S>,
): EffectPass<S, unknown> {
  const place = placeOf(read);
  const texel = texelsOf(read).map((count) => 1 / count);
  return {
    sample: 'return gather(uv);',
    helpers: readWith(read.level ? FOLDS[edge] : undefined) + glsl,
    // A mean of valid colours needs no clamping.
    raw: true,
    uniforms: {
      mapping: shift
        ? { type: 'vec4', value: (props, { box }) => mappingOf(drawn, read, shift(props, box)) }
        : mappingUniform(drawn, read),
      place: { type: 'vec4', value: () => place },
      texel: { type: 'vec2', value: () => texel },
    },
    edge: read.level ? 'clamp' : edge,
    scale: scaleOf(drawn),
    needsPixels: true,
    cost: 1,
  };
}

/** Passes that take `source` from one grid down to the `level` of another, two levels at a time where they can. */
export function shrinkingPasses<S extends Schema>(read: Grid, level: number, edge: Edge): EffectPass<S, unknown>[] {
  if (read.level >= level) return [];
  const drawn = atLevel(read, Math.min(read.level + 2, level));
  const pass = gatherPass<S>(drawn.level - read.level > 1 ? QUARTER : RESAMPLE, { read, drawn, edge });
  // Some GPUs round a mean of bytes upwards, which would brighten the picture at every level.
  return [{ ...pass, steady: true, float: drawn.level < level }, ...shrinkingPasses<S>(drawn, level, edge)];
}

interface BlurOptions<S extends Schema> {
  edge?: Edge;
  /** The largest σ that it will be given, in texels. A smaller one makes a shorter program. */
  widest?: number;
  /** How many pixels each of the two passes moves the picture by. */
  shifts?: (FromProps<S, Pair> | undefined)[];
}

/** The two passes that blur `source` by `sigma` texels without leaving its grid. */
export function bothAxes<S extends Schema>(
  grid: Grid,
  sigma: FromProps<S, number>,
  { edge = 'clamp', widest = 2 * LEAST_SIGMA, shifts = [] }: BlurOptions<S> = {},
): [across: EffectPass<S, unknown>, down: EffectPass<S, unknown>] {
  const [columns, rows] = texelsOf(grid);
  const pairs = Math.ceil(reachOf(widest) / 2);
  const along = (step: Pair, shift?: FromProps<S, Pair>): EffectPass<S, unknown> => {
    const pass = gatherPass(blurOf(pairs, !!shift), { drawn: grid, read: grid, edge, shift });
    const numbers = new Float32Array(3 * (pairs + 1));
    const taps = (props: Values<S>, { box }: { box: Box }) => writeTaps(numbers, sigma(props, box), step);
    return {
      ...pass,
      uniforms: { ...pass.uniforms, taps: { type: `vec3[${pairs + 1}]`, value: taps } },
      cost: 2 * pairs + 1,
    };
  };
  return [along([1 / columns, 0], shifts[0]), along([0, 1 / rows], shifts[1])];
}

function heldBack(grid: Grid): Grid {
  const fitting = Math.floor(Math.log2(Math.min(grid.width, grid.height) / LEAST_PERIOD));
  return atLevel(grid, Math.min(Math.max(fitting, grid.level - MOST_LEVELS_HELD_BACK, 0), grid.level));
}

interface GaussianOptions<S extends Schema> extends Pick<BlurOptions<S>, 'edge' | 'widest'> {
  /** In lengths. */
  sigma(props: Values<S>): number;
  /** How many lengths to move the blurred picture by. */
  offset?(props: Values<S>): Pair;
  /** The body of the last pass, in which `gather(uv)` is the blurred picture. It may also read `original(uv)`. */
  finish?: string;
}

/** A Gaussian blur of the filter's input, on the grid that `blurGrid` gave. */
export function gaussianPasses<S extends Schema>(
  wanted: Grid,
  { sigma, edge = 'clamp', widest, offset, finish }: GaussianOptions<S>,
): EffectPass<S, unknown>[] {
  const grid = FOLDS[edge] ? heldBack(wanted) : wanted;
  // Variances add, so a grid that is finer than σ wants is blurred several times over.
  const rounds = 4 ** (wanted.level - grid.level);
  const full = atLevel(grid, 0);
  const texel = 2 ** grid.level;
  // Merged taps need whole texels, so each axis moves by those as it blurs, and enlarging does the rest.
  const whole = (pixels: number) => (grid.level ? Math.round(pixels / texel) * texel : pixels);
  const shiftBy = (part: (x: number, y: number) => Pair): FromProps<S, Pair> | undefined =>
    offset && ((props, box) => part(...(offset(props).map((length) => length * box.pixelRatio) as Pair)));

  const perRound: FromProps<S, number> = (props, box) =>
    sigmaOn(grid, sigma(props) * box.pixelRatio) / Math.sqrt(rounds);
  const earlier = Array.from({ length: rounds - 1 }, () => bothAxes<S>(grid, perRound, { edge })).flat();
  const shifts = [shiftBy((x) => [whole(x), 0]), shiftBy((_, y) => [0, whole(y)])];
  const [across, down] = bothAxes<S>(grid, perRound, { edge, widest, shifts });
  const last = finish && { sample: finish, raw: false, originalOnPixels: true };
  if (!grid.level) return [...earlier, across, { ...down, ...last }];

  const shift = shiftBy((x, y) => [x - whole(x), y - whole(y)]);
  const enlarge = gatherPass<S>(RESAMPLE, { drawn: full, read: grid, edge, shift });
  return [...shrinkingPasses<S>(full, grid.level, edge), ...earlier, across, down, { ...enlarge, ...last }];
}
