import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import type { SharedImage } from './shared-image.js';

const TEXTURE_2D_ARRAY = 0x8c1a;
/** 256 MB. A stack that would be larger holds smaller frames. */
const MAX_PIXELS = 2 ** 26;

const stacks = /* @__PURE__ */ new WeakMap<SharedImage, FrameStack>();

/** Decoded images as the layers of one texture, so that choosing among them is a uniform. */
export class FrameStack implements Media {
  readonly target = TEXTURE_2D_ARRAY;
  readonly images: readonly SharedImage[];
  readonly #first: SharedImage;

  /** The same images give the same stack, and so one upload. */
  static of(images: readonly SharedImage[]): FrameStack {
    const first = images[0] as SharedImage;
    if (!stacks.get(first)?.holds(images)) stacks.set(first, new FrameStack(images));
    return stacks.get(first) as FrameStack;
  }

  constructor(images: readonly SharedImage[]) {
    this.images = images;
    this.#first = images[0] as SharedImage;
  }

  holds(images: readonly SharedImage[]): boolean {
    return images.length === this.images.length && images.every((image, index) => image === this.images[index]);
  }

  get version(): number {
    return this.images.reduce((sum, { version }) => sum + version, 0);
  }

  /** The size of every layer, which has the shape of the first image. */
  get size(): [width: number, height: number] {
    const { width = 1, height = 1 } = this.#first.pixels ?? {};
    const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height * this.images.length)));
    return [Math.ceil(width * scale), Math.ceil(height * scale)];
  }

  upload({ gl }: Gpu, held: number | undefined): number {
    const { images, target } = this;
    // After a resize the images are decoded again one by one, and the old layers serve until the last is done.
    if (images.some(({ pixels, busy }) => !pixels || (busy && held !== undefined))) return 0;
    const [width, height] = this.size;
    gl.texImage3D(target, 0, gl.RGBA8, width, height, images.length, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    try {
      images.forEach(({ pixels }, layer) => {
        const source = coverWith(pixels as NonNullable<typeof pixels>, width, height);
        gl.texSubImage3D(target, 0, 0, 0, layer, width, height, 1, gl.RGBA, gl.UNSIGNED_BYTE, source);
      });
    } finally {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
    return width * height * images.length * 4;
  }
}

/** `pixels` at the given size, cropped about its middle if it has another shape. */
function coverWith(pixels: ImageBitmap | HTMLCanvasElement, width: number, height: number): TexImageSource {
  if (pixels.width === width && pixels.height === height) return pixels;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scale = Math.max(width / pixels.width, height / pixels.height);
  const [across, down] = [pixels.width * scale, pixels.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(pixels, (width - across) / 2, (height - down) / 2, across, down);
  return canvas;
}
