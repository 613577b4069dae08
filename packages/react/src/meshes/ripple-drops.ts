import { pointOf, Problem, type Point } from '../../../core/src/index.js';

export { pointOf };

const MAX_DROPS = 12;
const LIFE_SECONDS = 3;

/** The drops that are spreading over a sheet. */
export class Drops {
  /** For each: its point in the picture, and its age. */
  readonly #packed = new Float32Array(MAX_DROPS * 3);
  count = 0;

  readonly uniforms = {
    drops: { type: `vec3[${MAX_DROPS}]`, value: () => this.#packed },
    dropCount: { type: 'int', value: () => this.count },
  };

  /** Adds the drops to `z`. Each is a few waves behind a front that travels outwards and dies away. */
  readonly glsl = /* glsl */ `
    const float DROP_SPEED = 11.0;
    for (int i = 0; i < dropCount; i++) {
      float age = drops[i].z;
      r = length((uv - drops[i].xy) * sheetSize);
      float behind = max(DROP_SPEED * age - PI * frequency * r + PI, 0.0);
      float left = 1.0 - age / ${LIFE_SECONDS}.0;
      float strength = smoothstep(0.0, 0.15, age) * left * left * exp(-decay * r);
      z -= strength * sin(behind) * smoothstep(0.0, PI, behind) * exp(-0.008 * behind * behind);
    }
  `;

  /** When all places are taken, the oldest drop makes way. */
  add(point: Point): void {
    const { 0: x, 1: y } = point;
    if (!Number.isFinite(x + y)) throw new Problem('invalid-prop', `drop() was given ${point}, but takes [x, y]`);
    if (this.count === MAX_DROPS) this.#remove(0);
    this.#packed.set([x, y, 0], 3 * this.count++);
  }

  /** Ages them by `seconds`. Returns whether there were any. */
  advance(seconds: number): boolean {
    const hadAny = this.count > 0;
    for (let i = this.count - 1; i >= 0; i--) {
      const age = (this.#packed[3 * i + 2] = (this.#packed[3 * i + 2] as number) + seconds);
      if (age >= LIFE_SECONDS || age < 0) this.#remove(i);
    }
    return hadAny;
  }

  #remove(index: number): void {
    this.#packed.copyWithin(3 * index, 3 * index + 3);
    this.count--;
  }
}
