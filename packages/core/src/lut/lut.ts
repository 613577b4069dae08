import { clamp } from '../props/check.js';
import type { Cube, CubeTable } from './cube.js';
import { CurvesTexture, GridTexture } from './textures.js';

/** The `scale` and `offset` that turn an input into a place among a table's entries, for each channel. */
function placing({ size, min, max }: CubeTable): { scale: number[]; offset: number[] } {
  const scale = min.map((least, channel) => (size - 1) / ((max[channel] as number) - least));
  return { scale, offset: min.map((least, channel) => -least * (scale[channel] as number)) };
}

/** A picture's colours lie between 0 and 1, so only that stretch of a 1D table goes to the GPU, however long it is. */
function curvesOf(table: CubeTable): CurvesTexture {
  const { size, values } = table;
  const { scale, offset } = placing(table);
  return new CurvesTexture().set((input, channel) => {
    const place = clamp(input * (scale[channel] as number) + (offset[channel] as number), 0, size - 1);
    const entry = Math.min(Math.floor(place), size - 2);
    const [from, to] = [values[3 * entry + channel], values[3 * entry + 3 + channel]] as [number, number];
    return from + (to - from) * (place - entry);
  });
}

/** A .cube file's tables, ready for a shader. */
export class Lut {
  readonly curves?: CurvesTexture;
  readonly grid?: { texture: GridTexture; size: number; scale: number[]; offset: number[] };

  constructor({ curves, grid }: Cube) {
    this.curves = curves && curvesOf(curves);
    this.grid = grid && { texture: new GridTexture(grid.size, grid.values), size: grid.size, ...placing(grid) };
  }
}

/** A 3D table that changes nothing. */
export function identityLut(): Lut {
  const values = Float32Array.from({ length: 8 * 3 }, (_, at) => (Math.floor(at / 3) >> (at % 3)) & 1);
  return new Lut({ grid: { size: 2, min: [0, 0, 0], max: [1, 1, 1], values } });
}
