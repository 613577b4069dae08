import type { Gpu, Resource } from './gpu.js';

/** Pixels from outside the GPU. A context uploads each version once, however many pictures read it. */
export interface Media {
  /** Changes whenever the pixels do. */
  readonly version: number;
  /** The default is TEXTURE_2D. */
  readonly target?: GLenum;
  /** It has no pixels just now. Its node asks for a frame once it has, or has other media. */
  readonly isEmpty?: boolean;
  /** It stands in for a video that has not started. */
  readonly isPoster?: boolean;
  /**
   * Fills the bound texture, which holds version `held`, or nothing if that is undefined.
   * Returns the bytes that it takes, or 0 if there are no pixels just now.
   * @internal
   */
  upload(gpu: Gpu, held: number | undefined): number;
}

/** Uploads an image, a video frame or a canvas that the GPU has room for, with premultiplied alpha. */
export function uploadWhole({ gl }: Gpu, element: TexImageSource, width: number, height: number): number {
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  try {
    // The form with no size and an unsized format is the one that browsers copy on the GPU.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, element);
  } finally {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
  return width * height * 4;
}

/** Media with no pixels, which reads as transparent. */
export const NO_MEDIA: Media = { version: 0, upload: () => 0 };

/** The copy of some media on one context. */
export class MediaTexture implements Resource {
  bytes = 0;
  readonly #gpu: Gpu;
  readonly #media: Media;
  readonly #texture: WebGLTexture;
  #version?: number;
  #hasMipmaps?: boolean;

  constructor(gpu: Gpu, media: Media) {
    this.#gpu = gpu;
    this.#media = media;
    this.#texture = gpu.gl.createTexture();
  }

  get lacksPixels(): boolean {
    return this.#version === undefined && !!this.#media.isEmpty;
  }

  /** Binds it to the active unit, up to date. Returns whether that took an upload. */
  bind(mipmaps?: boolean): boolean {
    const { gl } = this.#gpu;
    const { version, target = gl.TEXTURE_2D } = this.#media;
    gl.bindTexture(target, this.#texture);
    const uploaded = version === this.#version ? 0 : this.#media.upload(this.#gpu, this.#version);
    if (uploaded) {
      this.#version = version;
      this.#hasMipmaps = false;
      this.bytes = uploaded;
    } else if (!this.bytes && target === gl.TEXTURE_2D) {
      // A texture with no storage would read as opaque black.
      gl.texImage2D(target, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      this.bytes = 4;
    }
    if (mipmaps && !this.#hasMipmaps) {
      gl.generateMipmap(target);
      this.#hasMipmaps = true;
    }
    return !!uploaded;
  }

  dispose(): void {
    this.#gpu.gl.deleteTexture(this.#texture);
  }
}
