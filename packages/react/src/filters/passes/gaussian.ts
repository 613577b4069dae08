import type { Box, EffectPass, Schema, Values } from '../../../../core/src/index.js';
import { atLevel, gridOf, mappingOf, placeOf, scaleOf, texelsOf, type Grid, type Pair } from './grid.js';

type Edge = NonNullable<EffectPass<Schema, unknown>['edge']>;
type FromProps<S extends Schema, Result> = (props: Values<S>, box: Box) => Result;

/** A picture is halved for as long as σ stays above this many texels. Below it, enlarging would show the texels. */
const LEAST_SIGMA = 1.5;
/** Each read takes two texels, so these reach 10 texels each way, which is over three times the largest σ. */
const READS_EACH_WAY = 5;
/** A read that weighs less than this, beside a centre of 1, is left out. */
const NEGLIGIBLE = 0.005;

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

/** The x, y and weight of the centre, then of each read on one side, for texels that lie `step` apart. */
export function gaussianTaps(sigma: number, [stepX, stepY]: Pair): number[] {
  const weightAt = (distance: number) => Math.exp(-(distance ** 2) / (2 * sigma ** 2));
  const reads = Array.from({ length: READS_EACH_WAY }, (_, index) => {
    const near = 2 * index + 1;
    const weight = weightAt(near) + weightAt(near + 1);
    return weight > NEGLIGIBLE ? { offset: near + weightAt(near + 1) / weight, weight } : { offset: 0, weight: 0 };
  });
  const total = reads.reduce((sum, { weight }) => sum + 2 * weight, 1);
  return [0, 0, 1 / total, ...reads.flatMap(({ offset, weight }) => [offset * stepX, offset * stepY, weight / total])];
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

// Every level shares these two programs, and the weights are uniforms, so a radius that animates links next to nothing.
const RESAMPLE = /* glsl */ `
  vec4 gather(vec2 uv) {
    return read(uv * mapping.xy + mapping.zw);
  }
`;

const BLUR = /* glsl */ `
  vec4 bothWays(vec2 uv, vec3 tap) {
    return tap.z * (read(uv + tap.xy) + read(uv - tap.xy));
  }
  vec4 gather(vec2 uv) {
    uv = uv * mapping.xy + mapping.zw;
    vec4 sum = taps[0].z * read(uv) + bothWays(uv, taps[1]);
    if (taps[2].z > 0.0) sum += bothWays(uv, taps[2]);
    if (taps[3].z > 0.0) sum += bothWays(uv, taps[3]);
    if (taps[4].z > 0.0) sum += bothWays(uv, taps[4]);
    if (taps[5].z > 0.0) sum += bothWays(uv, taps[5]);
    return sum;
  }
`;

interface Gathering<S extends Schema> {
  drawn: Grid;
  read: Grid;
  edge: Edge;
  /** The σ of a blur, in texels, and the axis that it runs along. */
  blur?: { sigma: FromProps<S, number>; axis: 0 | 1 };
  /** How many pixels to move the picture by. */
  shift?: FromProps<S, Pair>;
}

function gatherPass<S extends Schema>({ drawn, read, edge, blur, shift }: Gathering<S>): EffectPass<S, unknown> {
  const [columns, rows] = texelsOf(read);
  const step: Pair = blur?.axis ? [0, 1 / rows] : [1 / columns, 0];
  return {
    sample: 'return gather(uv);',
    helpers: readWith(read.level ? FOLDS[edge] : undefined) + (blur ? BLUR : RESAMPLE),
    // A mean of valid colours needs no clamping.
    raw: true,
    uniforms: {
      mapping: { type: 'vec4', value: (props, { box }) => mappingOf(drawn, read, shift?.(props, box)) },
      place: { type: 'vec4', value: () => placeOf(read) },
      taps: {
        type: `vec3[${READS_EACH_WAY + 1}]`,
        value: (props, { box }) => gaussianTaps(blur?.sigma(props, box) ?? 0, step),
      },
    },
    edge: read.level ? 'clamp' : edge,
    scale: scaleOf(drawn),
    needsPixels: true,
    cost: blur ? 2 * READS_EACH_WAY + 1 : 1,
  };
}

/** Passes that take `source` from one grid down to the `level` of another. */
export function halvingPasses<S extends Schema>(from: Grid, level: number, edge: Edge): EffectPass<S, unknown>[] {
  return Array.from({ length: level - from.level }, (_, index) => ({
    ...gatherPass<S>({ read: atLevel(from, from.level + index), drawn: atLevel(from, from.level + index + 1), edge }),
    steady: true,
    // Some GPUs round the mean of four bytes upwards, which would brighten the picture at every level.
    float: from.level + index + 1 < level,
  }));
}

/** The two passes that blur `source` by `sigma` texels without leaving its grid. */
export function bothAxes<S extends Schema>(
  grid: Grid,
  sigma: FromProps<S, number>,
  edge: Edge,
  shifts: (FromProps<S, Pair> | undefined)[] = [],
): [across: EffectPass<S, unknown>, down: EffectPass<S, unknown>] {
  const along = (axis: 0 | 1) =>
    gatherPass({ drawn: grid, read: grid, edge, blur: { sigma, axis }, shift: shifts[axis] });
  return [along(0), along(1)];
}

function heldBack(grid: Grid): Grid {
  const fitting = Math.floor(Math.log2(Math.min(grid.width, grid.height) / LEAST_PERIOD));
  return atLevel(grid, Math.min(Math.max(fitting, grid.level - MOST_LEVELS_HELD_BACK, 0), grid.level));
}

export interface GaussianOptions<S extends Schema> {
  /** In lengths. */
  sigma(props: Values<S>): number;
  edge?: Edge;
  /** How many lengths to move the blurred picture by. */
  offset?(props: Values<S>): Pair;
  /** The body of the last pass, in which `gather(uv)` is the blurred picture. It may also read `original(uv)`. */
  finish?: string;
}

/** A Gaussian blur of the filter's input, on the grid that `blurGrid` gave. */
export function gaussianPasses<S extends Schema>(
  wanted: Grid,
  { sigma, edge = 'clamp', offset, finish }: GaussianOptions<S>,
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
  const earlier = Array.from({ length: rounds - 1 }, () => bothAxes<S>(grid, perRound, edge)).flat();
  const [across, down] = bothAxes<S>(grid, perRound, edge, [
    shiftBy((x) => [whole(x), 0]),
    shiftBy((_, y) => [0, whole(y)]),
  ]);
  const last = finish && { sample: finish, raw: false, originalOnPixels: true };
  if (!grid.level) return [...earlier, across, { ...down, ...last }];

  const shift = shiftBy((x, y) => [x - whole(x), y - whole(y)]);
  const enlarge = gatherPass<S>({ drawn: full, read: grid, edge, shift });
  return [...halvingPasses<S>(full, grid.level, edge), ...earlier, across, down, { ...enlarge, ...last }];
}
