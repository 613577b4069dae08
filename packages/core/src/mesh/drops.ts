import type { Point } from '../props/schema.js';

export const MAX_DROPS = 12;
export const DROP_LIFE_SECONDS = 3;

/** The drops that are spreading over a sheet. */
export class Drops {
  /** For each: its point in the picture, its age, and nothing. */
  readonly packed = new Float32Array(MAX_DROPS * 4);
  count = 0;

  /** When all places are taken, the oldest drop makes way. */
  add([x, y]: Point): void {
    if (this.count === MAX_DROPS) this.#remove(0);
    this.packed.set([x, y, 0], 4 * this.count++);
  }

  /** Ages them by `seconds`. Returns whether there were any. */
  advance(seconds: number): boolean {
    const hadAny = this.count > 0;
    for (let i = this.count - 1; i >= 0; i--) {
      const age = (this.packed[4 * i + 2] = (this.packed[4 * i + 2] as number) + seconds);
      if (age >= DROP_LIFE_SECONDS || age < 0) this.#remove(i);
    }
    return hadAny;
  }

  #remove(index: number): void {
    this.packed.copyWithin(4 * index, 4 * index + 4);
    this.count--;
  }
}
