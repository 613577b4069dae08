import type { Box } from '../../../../core/src/index.js';

export type Pair = [x: number, y: number];

/**
 * One level of a pyramid over a picture of `width` by `height` pixels. Its texels are exactly 2^level pixels wide,
 * whether or not that divides the picture. Above level 0 it has a border of one texel, which holds what lies outside.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly level: number;
}

export const gridOf = ({ pixelWidth, pixelHeight }: Box, level = 0): Grid => ({
  width: pixelWidth,
  height: pixelHeight,
  level,
});

export const atLevel = ({ width, height }: Grid, level: number): Grid => ({ width, height, level });

/** The size of its texture. */
export function texelsOf({ width, height, level }: Grid): Pair {
  const count = (pixels: number) => Math.ceil(pixels / 2 ** level) + (level ? 2 : 0);
  return [count(width), count(height)];
}

/** The `scale` of a pass that draws it. */
export function scaleOf(grid: Grid): Pair | undefined {
  const [columns, rows] = texelsOf(grid);
  return grid.level ? [columns / grid.width, rows / grid.height] : undefined;
}

/** A point `uv` of one texture lies at `uv * mapping.xy + mapping.zw` in another. */
export type Mapping = [scaleX: number, scaleY: number, offsetX: number, offsetY: number];

/** Where the points of the picture lie in its texture. */
export function placeOf(grid: Grid): Mapping {
  const [columns, rows] = texelsOf(grid);
  const texel = 2 ** grid.level;
  const border = grid.level ? 1 : 0;
  return [grid.width / texel / columns, grid.height / texel / rows, border / columns, border / rows];
}

/** Where the points of the texture being `drawn` lie in the one being `read`, if that is moved by `shift` pixels. */
export function mappingOf(drawn: Grid, read: Grid, [shiftX, shiftY]: Pair = [0, 0]): Mapping {
  const [from, to] = [placeOf(drawn), placeOf(read)];
  const [scaleX, scaleY] = [to[0] / from[0], to[1] / from[1]];
  return [
    scaleX,
    scaleY,
    to[2] - from[2] * scaleX - (shiftX / read.width) * to[0],
    to[3] - from[3] * scaleY - (shiftY / read.height) * to[1],
  ];
}

/** The uniform for a mapping that depends only on the shape. */
export const mappingUniform = (drawn: Grid, read: Grid) => {
  const mapping = mappingOf(drawn, read);
  return { type: 'vec4', value: () => mapping };
};
