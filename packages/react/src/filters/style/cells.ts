import type { Box, Point } from '../../../../core/src/index.js';

/** Past this many pixels to a side, a cell is averaged across and then down, so that no loop grows long. */
const LARGEST_FOR_ONE_PASS = 48;

/** A grid of cells over a picture, in pixels. */
export interface Grid {
  readonly cell: Point;
  /** The top left of the first cell, which is at or before the picture's. */
  readonly corner: Point;
  /** The size of the table that holds a texel for each cell. It goes up in doublings, so that it seldom changes. */
  readonly table: Point;
}

/** The grid of cells of a size in lengths that has a corner at `origin`. */
export function gridOf({ pixelWidth, pixelHeight, pixelRatio }: Box, size: Point, origin: Point): Grid {
  const along = (pixels: number, length: number, share: number) => {
    const cell = Math.max(length * pixelRatio, 1);
    const anchor = Math.round(share * pixels);
    const table = Math.min(2 ** Math.ceil(Math.log2(pixels / cell + 1)), pixels + 1);
    return { cell, corner: anchor - Math.ceil(anchor / cell) * cell, table };
  };
  const x = along(pixelWidth, size[0], origin[0]);
  const y = along(pixelHeight, size[1], origin[1]);
  return { cell: [x.cell, y.cell], corner: [x.corner, y.corner], table: [x.table, y.table] };
}

/** What the passes of a grid depend on. */
export interface GridShape {
  readonly scale: Point;
  readonly isCoarse: boolean;
}

export const gridShape = ({ cell, table }: Grid, box: Box): GridShape => ({
  scale: [table[0] / box.pixelWidth, table[1] / box.pixelHeight],
  isCoarse: Math.max(...cell) > LARGEST_FOR_ONE_PASS,
});

/**
 * The uniforms of a grid: `cell` and `corner` in pixels, how many `cells` span the picture and are `skipped` before it,
 * and the size of a `texel` of the table.
 */
export function gridUniforms<Props, Context extends { box: Box }>(grid: (props: Props, context: Context) => Grid) {
  const uniform = (along: (grid: Grid, axis: 0 | 1, pixels: number) => number) => ({
    type: 'vec2',
    value(props: Props, context: Context) {
      const present = grid(props, context);
      return [along(present, 0, context.box.pixelWidth), along(present, 1, context.box.pixelHeight)];
    },
  });
  return {
    cell: uniform(({ cell }, axis) => cell[axis]),
    corner: uniform(({ corner }, axis) => corner[axis]),
    cells: uniform(({ cell }, axis, pixels) => pixels / cell[axis]),
    skipped: uniform(({ cell, corner }, axis) => -corner[axis] / cell[axis]),
    texel: uniform(({ table }, axis) => 1 / table[axis]),
  };
}

/**
 * Averages along the axes that are 1. Each read lies between pixels, and so takes in two of them on each axis. What is
 * left over at the end of a cell is read at its own middle, and weighs less.
 */
const average = (axes: string) => /* glsl */ `
  const vec2 AXES = vec2(${axes});
  vec2 pixels = size * pixelRatio;
  vec2 start = corner + floor(uv * resolution) * cell;
  if (dot(step(pixels + cell, start), AXES) > 0.0) return vec4(0);
  vec2 end = clamp(start + cell, vec2(1), pixels);
  start = clamp(start, vec2(0), end - 1.0);
  vec2 span = mix(vec2(1), end - start, AXES);
  start = mix(uv * pixels - 0.5, start, AXES);
  vec2 pixel = 1.0 / pixels;
  vec4 sum = vec4(0);
  for (float y = 0.0; y < span.y; y += 2.0) {
    float rows = min(span.y - y, 2.0);
    float v = (start.y + y + 0.5 * rows) * pixel.y;
    for (float x = 0.0; x < span.x; x += 2.0) {
      float columns = min(span.x - x, 2.0);
      sum += columns * rows * source(vec2((start.x + x + 0.5 * columns) * pixel.x, v));
    }
  }
  return sum / (span.x * span.y);
`;

/**
 * The passes that fill the table with each cell's mean colour. One read to a cell would flicker as a video moves.
 * `nearest` promises that nothing reads between its texels.
 */
export function meanPasses<Uniforms>({ scale, isCoarse }: GridShape, uniforms: Uniforms, nearest: boolean) {
  if (!isCoarse) return [{ sample: average('1, 1'), scale, uniforms, nearest }];
  return [
    { sample: average('1, 0'), scale: [scale[0], 1] as const, uniforms },
    { sample: average('0, 1'), scale, uniforms, nearest },
  ];
}
