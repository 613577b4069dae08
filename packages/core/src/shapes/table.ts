import { mat2d } from 'gl-matrix';
import { bandsOf } from './bands.js';
import type { Shape } from './shape.js';
import { tilesOf } from './tiles.js';

export const TABLE_WIDTH = 1024;
export const TEXELS_PER_QUAD = 3;

/** Texels of four floats, in whole rows. */
class Texels {
  values = new Float32Array(4 * TABLE_WIDTH);
  count = 0;

  reserve(count: number): void {
    let { length } = this.values;
    if (length >= 4 * count) return;
    while (length < 4 * count) length *= 2;
    const larger = new Float32Array(length);
    larger.set(this.values);
    this.values = larger;
  }

  push(x: number, y: number, z = 0, w = 0): void {
    this.reserve(this.count + 1);
    const at = 4 * this.count++;
    const { values } = this;
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = w;
  }
}

type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];

const toPixels: Matrix = [1, 0, 0, 1, 0, 0];
const toLengths: Matrix = [1, 0, 0, 1, 0, 0];

/**
 * Everything that one draw call needs to know of its shapes, as texels for `shape-glsl.ts`:
 *
 * - first, the place of the quads;
 * - for each shape: the matrix from pixels to its lengths; its middle in pixels, and its half sides; its colour; its
 *   radius, opacity and number of colour stops; then a point and a colour for each stop; then a polygon's edges;
 * - last, for each quad: its middle and the place of its shape; its two half sides; the range of its edges, then
 *   its top row and the place of what its rows carry, if they do.
 */
export class ShapeTable {
  readonly texels = new Texels();
  /** The pixels that it was last written for. */
  width = 0;
  height = 0;
  readonly #quads = new Texels();

  get quadCount(): number {
    return this.#quads.count / TEXELS_PER_QUAD;
  }

  /** `width` and `height` are the pixels of what the shapes are drawn onto. */
  write(shapes: readonly Shape[], width: number, height: number): void {
    const { texels } = this;
    const quads = this.#quads;
    this.width = width;
    this.height = height;
    quads.count = 0;
    texels.count = 1;
    for (const shape of shapes) {
      const { box, values } = shape.node;
      if (!values.opacity || !shape.refresh()) continue;
      mat2d.set(toPixels, width / box.width, 0, 0, height / box.height, 0, 0);
      mat2d.multiply(toPixels, toPixels, shape.matrix);
      mat2d.invert(toLengths, toPixels);
      const start = texels.count;
      this.#writeShape(shape);
      if (shape.outline.polygon) this.#writeBands(shape, start, width, height);
      else this.#writeBox(shape, start);
    }
    texels.values[0] = texels.count;
    texels.reserve(texels.count + quads.count);
    texels.values.set(quads.values.subarray(0, 4 * quads.count), 4 * texels.count);
    texels.count += quads.count;
  }

  #writeShape({ node, outline, colorStops }: Shape): void {
    const { texels } = this;
    const { color, colors, opacity } = node.values;
    const { width, height, radius } = outline;
    texels.push(toLengths[0], toLengths[1], toLengths[2], toLengths[3]);
    texels.push(toPixels[4], toPixels[5], width / 2, height / 2);
    this.#writeColor(color, 0);
    const blends = colors?.length && colorStops;
    texels.push(radius, opacity, blends ? colorStops.length : 0);
    if (!blends) return;
    for (const { at, color } of colorStops) {
      texels.push((at[0] - 0.5) * width, (at[1] - 0.5) * height);
      this.#writeColor(colors, color);
    }
  }

  /** Writes entry `index` of a list of straight colours, premultiplied. A fraction blends two entries. */
  #writeColor(list: readonly number[], index: number): void {
    const from = (4 * Math.floor(index)) % list.length;
    const to = (from + 4) % list.length;
    const fromWeight = (list[from + 3] as number) * (1 - (index % 1));
    const toWeight = (list[to + 3] as number) * (index % 1);
    const { texels } = this;
    texels.push(0, 0, 0, fromWeight + toWeight);
    for (let k = 0, at = 4 * texels.count - 4; k < 3; k++) {
      texels.values[at + k] = (list[from + k] as number) * fromWeight + (list[to + k] as number) * toWeight;
    }
  }

  #writeBox({ outline }: Shape, start: number): void {
    // A pixel larger all round, for the soft edge.
    const halfX = outline.width / 2 + Math.abs(toLengths[0]) + Math.abs(toLengths[2]);
    const halfY = outline.height / 2 + Math.abs(toLengths[1]) + Math.abs(toLengths[3]);
    const quads = this.#quads;
    quads.push(toPixels[4], toPixels[5], start);
    quads.push(toPixels[0] * halfX, toPixels[1] * halfX, toPixels[2] * halfY, toPixels[3] * halfY);
    quads.push(0, 0);
  }

  #writeBands({ outline }: Shape, start: number, width: number, height: number): void {
    const { texels } = this;
    const quads = this.#quads;
    const [a, b, c, d, middleX, middleY] = toPixels;
    const corners: number[] = [];
    for (const [x, y] of outline.polygon ?? []) corners.push(a * x + c * y + middleX, b * x + d * y + middleY);
    const tiles = bandsOf(corners, height).flatMap((band) => tilesOf(band, width));
    for (const { top, bottom, left, right, edges, carried } of tiles) {
      const carriedAt = carried ? texels.count : 0;
      for (const share of carried ?? []) texels.push(share, 0);
      quads.push((left + right) / 2, (top + bottom) / 2, start);
      quads.push((right - left) / 2, 0, 0, (bottom - top) / 2);
      quads.push(texels.count, texels.count + edges.length / 4, top, carriedAt);
      texels.reserve(texels.count + edges.length / 4);
      texels.values.set(edges, 4 * texels.count);
      texels.count += edges.length / 4;
    }
  }
}
