import type { Surface } from '../gl/drawer.js';

/** Every WebGL2 device has this many. */
const SAMPLES = 4;

/** A framebuffer of several samples to a pixel, to draw into in place of a target. */
export class Multisampler {
  readonly #gl: WebGL2RenderingContext;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #buffers: readonly [buffer: WebGLRenderbuffer, format: GLenum, attachment: GLenum][];
  #size = '';

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#framebuffer = gl.createFramebuffer();
    this.#buffers = [
      [gl.createRenderbuffer(), gl.RGBA8, gl.COLOR_ATTACHMENT0],
      [gl.createRenderbuffer(), gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL_ATTACHMENT],
    ];
  }

  /** Binds it, cleared and at the size of `target`. */
  begin({ width, height }: Surface): Surface {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    if (this.#size !== `${width} ${height}`) {
      this.#size = `${width} ${height}`;
      for (const [buffer, format, attachment] of this.#buffers) {
        gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, SAMPLES, format, width, height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
      }
    }
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    return { framebuffer: this.#framebuffer, x: 0, y: 0, width, height, depth: true };
  }

  /** Averages the samples into `target`, and leaves that bound. */
  resolveInto({ framebuffer, width, height }: Surface): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  }

  dispose(): void {
    this.#gl.deleteFramebuffer(this.#framebuffer);
    for (const [buffer] of this.#buffers) this.#gl.deleteRenderbuffer(buffer);
  }
}
