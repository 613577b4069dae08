import type { Surface } from '../gl/drawer.js';
import { SAMPLES } from '../gl/samples.js';

/** What a raw layer draws into besides its target: depth and stencil, and several samples to a pixel if it asks. */
export class LayerBuffers {
  readonly #gl: WebGL2RenderingContext;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #colors: WebGLRenderbuffer;
  readonly #depths: WebGLRenderbuffer;
  #samples = 0;
  #width = 0;
  #height = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#framebuffer = gl.createFramebuffer();
    this.#colors = gl.createRenderbuffer();
    this.#depths = gl.createRenderbuffer();
  }

  /** Returns the surface to draw on in place of `target`, bound and cleared. */
  begin(target: Surface, antialias: boolean): Surface {
    const gl = this.#gl;
    const { width, height } = target;
    const samples = antialias ? SAMPLES : 0;
    if (samples !== this.#samples || width !== this.#width || height !== this.#height) {
      [this.#samples, this.#width, this.#height] = [samples, width, height];
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.#colors);
      gl.renderbufferStorageMultisample(
        gl.RENDERBUFFER,
        samples,
        gl.RGBA8,
        antialias ? width : 0,
        antialias ? height : 0,
      );
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.#depths);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, gl.DEPTH24_STENCIL8, width, height);
    }
    if (antialias) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, this.#colors);
    }
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, this.#depths);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    return antialias ? { framebuffer: this.#framebuffer, x: 0, y: 0, width, height } : target;
  }

  /** Leaves the drawing in `target`, which is bound and has no more buffers than it came with. */
  end({ framebuffer, width, height }: Surface): void {
    const gl = this.#gl;
    if (!this.#samples)
      return gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, null);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  }

  dispose(): void {
    this.#gl.deleteFramebuffer(this.#framebuffer);
    this.#gl.deleteRenderbuffer(this.#colors);
    this.#gl.deleteRenderbuffer(this.#depths);
  }
}
