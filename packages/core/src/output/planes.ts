import { Program, type UniformSetter } from '../gl/program.js';

/** A program that looks each uniform up once, and not for each frame. */
export class PlaneProgram extends Program {
  readonly #setters = new Map<string, UniformSetter | undefined>();

  override setter(name: string, type: string): UniformSetter | undefined {
    if (!this.#setters.has(name)) this.#setters.set(name, super.setter(name, type));
    return this.#setters.get(name);
  }
}

/** How much red, green and blue count in luma, by WebCodecs' names for a colour matrix. */
export const LUMA_WEIGHTS = {
  bt709: [0.2126, 0.7152, 0.0722],
  bt470bg: [0.299, 0.587, 0.114],
  smpte170m: [0.299, 0.587, 0.114],
} as const;

/** Binds `texture` to `unit`, which is left active, to be read with `filter` and clamped at its edges. */
export function bindPlain(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture, filter: GLenum): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindSampler(unit, null);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, filter);
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
}
