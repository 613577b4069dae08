import type { Gpu } from './gpu.js';

export interface TargetFormat {
  readonly width: number;
  readonly height: number;
  /** Half floats in place of bytes, where the GPU can draw into them. */
  readonly float?: boolean;
}

/** A texture to draw into. Its first row is the top of the picture. */
export class Target implements TargetFormat {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  readonly float?: boolean;
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly #gl: WebGL2RenderingContext;

  constructor(gpu: Gpu, { width, height, float }: TargetFormat) {
    const gl = (this.#gl = gpu.gl);
    this.width = width;
    this.height = height;
    this.float = float;
    gl.bindTexture(gl.TEXTURE_2D, (this.texture = gl.createTexture()));
    const [format, type] = float && gpu.float ? [gl.RGBA16F, gl.HALF_FLOAT] : [gl.RGBA8, gl.UNSIGNED_BYTE];
    // Unlike fixed storage, this can be given mipmaps by a mesh that wears it.
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, type, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer = gl.createFramebuffer()));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
  }

  matches({ width, height, float }: TargetFormat): boolean {
    return width === this.width && height === this.height && !float === !this.float;
  }

  dispose(): void {
    this.#gl.deleteFramebuffer(this.framebuffer);
    this.#gl.deleteTexture(this.texture);
  }
}

/** Lends targets. */
export interface Targets {
  take(format: TargetFormat): Target;
  giveBack(target: Target | undefined): void;
  /** Frees those that are spare. */
  trim?(): void;
}
