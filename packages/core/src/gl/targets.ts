import type { Gpu } from './gpu.js';

export interface TargetFormat {
  readonly width: number;
  readonly height: number;
  readonly float: boolean;
  readonly depth: boolean;
}

/** A texture to draw into. Its first row is the top of the picture. */
export class Target implements TargetFormat {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  readonly float: boolean;
  readonly depth: boolean;
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly #gl: WebGL2RenderingContext;
  readonly #depthBuffer: WebGLRenderbuffer | null;

  constructor(gpu: Gpu, { width, height, float, depth }: TargetFormat) {
    const gl = (this.#gl = gpu.gl);
    this.width = width;
    this.height = height;
    this.float = float;
    this.depth = depth;
    gl.bindTexture(gl.TEXTURE_2D, (this.texture = gl.createTexture()));
    const [format, type] = float && gpu.float ? [gl.RGBA16F, gl.HALF_FLOAT] : [gl.RGBA8, gl.UNSIGNED_BYTE];
    // Unlike fixed storage, this can be given mipmaps by a mesh that wears it.
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, type, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer = gl.createFramebuffer()));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    this.#depthBuffer = depth ? gl.createRenderbuffer() : null;
    if (depth) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.#depthBuffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH24_STENCIL8, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, this.#depthBuffer);
    }
  }

  get bytes(): number {
    return this.width * this.height * ((this.float ? 8 : 4) + (this.depth ? 4 : 0));
  }

  matches({ width, height, float, depth }: TargetFormat): boolean {
    return width === this.width && height === this.height && float === this.float && depth === this.depth;
  }

  dispose(): void {
    this.#gl.deleteFramebuffer(this.framebuffer);
    this.#gl.deleteTexture(this.texture);
    if (this.depth) this.#gl.deleteRenderbuffer(this.#depthBuffer);
  }
}

const MAX_SPARE = 12;
const SPARE_LIFE_MS = 500;

/** Lends targets. Spare ones are kept only while they go on being asked for. */
export class TargetPool {
  readonly #gpu: Gpu;
  readonly #spare: Target[] = [];
  #returnedSinceCheck = false;
  #timer?: ReturnType<typeof setInterval>;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  take(format: TargetFormat): Target {
    const index = this.#spare.findLastIndex((target) => target.matches(format));
    return index < 0 ? new Target(this.#gpu, format) : (this.#spare.splice(index, 1)[0] as Target);
  }

  giveBack(target: Target | undefined): void {
    if (!target) return;
    if (this.#spare.push(target) > MAX_SPARE) this.#spare.shift()?.dispose();
    this.#returnedSinceCheck = true;
    this.#timer ??= setInterval(() => {
      if (!this.#returnedSinceCheck) this.trim();
      this.#returnedSinceCheck = false;
    }, SPARE_LIFE_MS);
  }

  trim(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    for (const target of this.#spare.splice(0)) target.dispose();
  }
}
