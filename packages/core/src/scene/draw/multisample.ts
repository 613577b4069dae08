import type { Surface } from '../../gl/drawer.js';
import type { Gpu, Resource } from '../../gl/gpu.js';
import { SAMPLES } from '../../gl/samples.js';

/** Past this many pixels, four samples of each would take over half a gigabyte, and steps are too small to see. */
const MAX_SMOOTHED_PIXELS = 2 ** 24;
/** It shrinks after this many uses in a row that needed less than half of it. */
const USES_BEFORE_SHRINKING = 120;

const COLOR_AND_DEPTH = [0x8ce0, 0x8d00];

/** Samples of colour and depth, which all the scenes of a context draw into in turn. */
export class Multisample implements Resource {
  bytes = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #color: WebGLRenderbuffer;
  readonly #depth: WebGLRenderbuffer;
  #width = 0;
  #height = 0;
  #oversizedUses = 0;

  constructor({ gl }: Gpu) {
    this.#gl = gl;
    this.#framebuffer = gl.createFramebuffer();
    this.#color = gl.createRenderbuffer();
    this.#depth = gl.createRenderbuffer();
  }

  bind(width: number, height: number): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.viewport(0, 0, width, height);
    const held = this.#width * this.#height;
    this.#oversizedUses = 2 * width * height < held ? this.#oversizedUses + 1 : 0;
    const isWasteful = this.#oversizedUses > (held > MAX_SMOOTHED_PIXELS / 2 ? 0 : USES_BEFORE_SHRINKING);
    if (isWasteful) this.#allocate(width, height);
    else if (width > this.#width || height > this.#height) {
      this.#allocate(Math.max(width, this.#width), Math.max(height, this.#height));
    }
  }

  /** Averages the samples inside the scissor box onto the same pixels of `surface`. */
  resolve({ framebuffer, width, height }: Surface): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    // A tiled GPU then need not write the samples out.
    gl.invalidateFramebuffer(gl.READ_FRAMEBUFFER, COLOR_AND_DEPTH);
  }

  dispose(): void {
    this.#gl.deleteFramebuffer(this.#framebuffer);
    this.#gl.deleteRenderbuffer(this.#color);
    this.#gl.deleteRenderbuffer(this.#depth);
  }

  #allocate(width: number, height: number): void {
    const gl = this.#gl;
    const samples = width * height > MAX_SMOOTHED_PIXELS ? 0 : SAMPLES;
    const attach = (buffer: WebGLRenderbuffer, format: GLenum, attachment: GLenum) => {
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    };
    attach(this.#color, gl.RGBA8, gl.COLOR_ATTACHMENT0);
    attach(this.#depth, gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT);
    this.#width = width;
    this.#height = height;
    this.#oversizedUses = 0;
    this.bytes = 8 * width * height * (samples || 1);
  }
}
