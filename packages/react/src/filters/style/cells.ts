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

/** The uniforms `cell`, `corner` and `table`. */
export function gridUniforms<Props, Context>(grid: (props: Props, context: Context) => Grid) {
  const uniform = (name: keyof Grid) => ({
    type: 'vec2',
    value: (props: Props, context: Context) => grid(props, context)[name],
  });
  return { cell: uniform('cell'), corner: uniform('corner'), table: uniform('table') };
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
  vec4 sum = vec4(0);
  for (float y = 0.0; y < span.y; y += 2.0) {
    for (float x = 0.0; x < span.x; x += 2.0) {
      vec2 part = min(span - vec2(x, y), 2.0);
      sum += part.x * part.y * source((start + vec2(x, y) + 0.5 * part) / pixels);
    }
  }
  return sum / (span.x * span.y);
`;

/** The passes that fill the table with each cell's mean colour. One read to a cell would flicker as a video moves. */
export function meanPasses<Uniforms>({ scale, isCoarse }: GridShape, uniforms: Uniforms) {
  if (!isCoarse) return [{ sample: average('1, 1'), scale, uniforms }];
  return [
    { sample: average('1, 0'), scale: [scale[0], 1] as const, uniforms },
    { sample: average('0, 1'), scale, uniforms },
  ];
}
