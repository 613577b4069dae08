import type { Pixels } from './pixels.js';

export type Edge = 'clamp' | 'wrap' | 'mirror' | 'transparent';

/** A premultiplied picture in floats from 0 to 1, for working out on the CPU what the kit should draw. */
export class FloatPicture {
  readonly colors: number[][];

  /** `colorAt` takes the centre of each pixel, from 0 to 1. */
  constructor(
    readonly width: number,
    readonly height: number,
    colorAt: (u: number, v: number) => number[],
  ) {
    this.colors = Array.from({ length: width * height }, (_, at) =>
      colorAt(((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height),
    );
  }

  /** A bilinear read. */
  at(u: number, v: number, edge: Edge = 'clamp'): number[] {
    const [x, y] = [u * this.width - 0.5, v * this.height - 0.5];
    const sum = [0, 0, 0, 0];
    for (const column of [Math.floor(x), Math.floor(x) + 1]) {
      for (const row of [Math.floor(y), Math.floor(y) + 1]) {
        const color = this.colors[inside(row, this.height, edge) * this.width + inside(column, this.width, edge)];
        color?.forEach((value, c) => (sum[c] += value * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row))));
      }
    }
    return sum;
  }

  get pixels(): Pixels {
    const data = this.colors.flatMap((color) => unpremultiply(color).map((value) => 255 * value));
    return { width: this.width, height: this.height, data };
  }
}

/** The pixel that stands for `index`, or NaN for none. */
function inside(index: number, count: number, edge: Edge): number {
  if (index >= 0 && index < count) return index;
  const mirrored = index < 0 ? -1 - index : 2 * count - 1 - index;
  return { clamp: index < 0 ? 0 : count - 1, wrap: (index + count) % count, mirror: mirrored, transparent: NaN }[edge];
}

export const premultiply = ([r, g, b, a]: number[]) => [r * a, g * a, b * a, a];
export const unpremultiply = ([r, g, b, a]: number[]) => (a > 1e-9 ? [r / a, g / a, b / a, a] : [0, 0, 0, 0]);
