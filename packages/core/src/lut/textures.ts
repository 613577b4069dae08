import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import { clamp } from '../props/check.js';

/** Four steps to an 8-bit level, so that every level falls on an entry. */
export const CURVE_ENTRIES = 255 * 4 + 1;

/** Half floats can be filtered on every GPU, and hold values outside 0 to 1. */
const LARGEST_HALF_FLOAT = 65504;
const BYTES_PER_ENTRY = 8;
const TEXTURE_3D = 0x806f;

const toHalfRange = (value: number) => clamp(value, -LARGEST_HALF_FLOAT, LARGEST_HALF_FLOAT);

/** Three values from 0 to 1 in ten bits each, which is within an eighth of an 8-bit level. */
function packed(values: Float32Array): Uint32Array {
  const bits = (at: number) => Math.round((values[at] as number) * 1023);
  const entries = new Uint32Array(values.length / 3);
  return entries.map((_, entry) => bits(3 * entry) | (bits(3 * entry + 1) << 10) | (bits(3 * entry + 2) << 20));
}

/** A curve for each of red, green and blue over inputs from 0 to 1, as one row of a texture. */
export class CurvesTexture implements Media {
  version = 0;
  readonly #values = new Float32Array(CURVE_ENTRIES * 3);
  readonly #givesLevels: boolean;

  /** `givesLevels` promises outputs from 0 to 1 that go through no further table, so that ten bits will do. */
  constructor(givesLevels = false) {
    this.#givesLevels = givesLevels;
  }

  set(curve: (input: number, channel: number) => number): this {
    for (let at = 0; at < this.#values.length; at++) {
      this.#values[at] = toHalfRange(curve(Math.floor(at / 3) / (CURVE_ENTRIES - 1), at % 3));
    }
    this.version++;
    return this;
  }

  upload({ gl }: Gpu, held: number | undefined): number {
    const [stored, format, type, entries] = this.#givesLevels
      ? [gl.RGB10_A2, gl.RGBA, gl.UNSIGNED_INT_2_10_10_10_REV, packed(this.#values)]
      : [gl.RGB16F, gl.RGB, gl.FLOAT, this.#values];
    if (held === undefined) gl.texStorage2D(gl.TEXTURE_2D, 1, stored, CURVE_ENTRIES, 1);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, CURVE_ENTRIES, 1, format, type, entries);
    return this.#givesLevels ? entries.byteLength : CURVE_ENTRIES * BYTES_PER_ENTRY;
  }
}

/** A 3D table, with red along x, green along y and blue along z. */
export class GridTexture implements Media {
  readonly version = 0;
  readonly target = TEXTURE_3D;
  readonly #size: number;
  readonly #values: Float32Array;

  /** It takes `values` over, and may change them. */
  constructor(size: number, values: Float32Array) {
    this.#size = size;
    this.#values = values;
    for (let at = 0; at < values.length; at++) values[at] = toHalfRange(values[at] as number);
  }

  upload({ gl }: Gpu): number {
    const size = this.#size;
    const values = this.#values;
    if (values.some((value) => value < 0 || value > 1)) {
      gl.texImage3D(TEXTURE_3D, 0, gl.RGB16F, size, size, size, 0, gl.RGB, gl.FLOAT, values);
      return size ** 3 * BYTES_PER_ENTRY;
    }
    // Half the bytes to read for each pixel.
    const entries = packed(values);
    gl.texImage3D(TEXTURE_3D, 0, gl.RGB10_A2, size, size, size, 0, gl.RGBA, gl.UNSIGNED_INT_2_10_10_10_REV, entries);
    return entries.byteLength;
  }
}
