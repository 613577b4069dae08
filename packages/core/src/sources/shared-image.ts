import { isChromium, isWebKit } from '../browser.js';
import { Problem } from '../errors.js';
import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import { paintOnto, uploadElement } from '../gl/upload.js';
import type { ImageAnimation } from './image-animation.js';
import type { CrossOrigin } from './cross-origin.js';
import { download, nameOf, unreachable } from './download.js';

/** What an image is told apart by. */
export type ImageKey = string | Blob | ImageBitmap;

/** One picture that shows the image. */
export interface ImageViewer {
  /** The element that has loaded the file, or tried to. */
  readonly element: HTMLImageElement | undefined;
  /** The width in pixels that the whole image spans in it, or 0 while it needs no pixels. */
  readonly wantedWidth: number;
  /** The pixels of its box. */
  readonly shownPixels: number;
  readonly maxSize: number;
  /** Whether an animation should play for it. */
  readonly plays: boolean;
  imageChanged(): void;
}

/** A file with at most this many pixels for each one shown is used whole. With mipmaps that comes to four. */
const WHOLE_FILE_RATIO = 3;
/** Decoding from an element blocks the page, but for a file this small that is brief, and saves a request. */
const QUICK_PIXELS = 2 ** 19;
/** Browsers resize on the thread that asked, which for a file larger than this would hold up the page. */
const HUGE_PIXELS = 2 ** 23;
const ANIMATION_MARKS = /^GIF8|acTL|ANIM|ftypavis/;
const BITMAP_OPTIONS: ImageBitmapOptions = { premultiplyAlpha: 'premultiply', resizeQuality: 'high' };

/** Whether to decode a loaded file from its element, and not fetch it again from the cache. */
function isBetterFromElement(url: string, pixels: number): boolean {
  const isJpeg = /\.jpe?g($|[?#&])/i.test(url);
  // Only Chromium lets a fetch from another origin use what an <img> has cached.
  const isCached = url.startsWith(`${location.origin}/`) || !/^http/.test(url) || isChromium();
  if (isCached) return isJpeg && pixels > 0 && pixels <= QUICK_PIXELS;
  // Any other file may be animated, which only its bytes can tell.
  return pixels <= HUGE_PIXELS && (isJpeg || !('ImageDecoder' in window));
}

/** `shrink` is how many times narrower the result is than the file. */
async function decoderFor(source: ImageBitmapSource, pixels: number, shrink: number) {
  if (isWebKit() && (shrink > 2 || 'close' in source)) {
    return (await import('./decode-in-steps.js')).decodeInSteps;
  }
  const isHuge = source instanceof Blob && pixels > HUGE_PIXELS;
  return isHuge ? (await import('./decode-in-worker.js')).decodeInWorker : createImageBitmap;
}

const images = new Map<ImageKey, SharedImage>();

/** An image that is downloaded once, and decoded once at the largest size that any of its viewers shows. */
export class SharedImage implements Media {
  version = 0;
  /** The file's own size. `naturalWidth` is not that under `srcSet`, and then only a decode tells. */
  width = 0;
  height = 0;
  pixels?: ImageBitmap | HTMLCanvasElement;
  problem?: unknown;
  /** Whether a decode is under way. */
  busy = false;
  animation?: ImageAnimation;
  /** The size that it was expected to give when it began. */
  comingSize?: { resizeWidth: number; resizeHeight: number };
  readonly viewers = new Set<ImageViewer>();
  readonly #key: ImageKey;
  readonly #crossOrigin: CrossOrigin;
  #file?: Promise<Blob | undefined>;
  /** Whether its element paints it at the size that is shown, as it does an SVG. */
  #isPainted?: boolean;
  #needsElement?: boolean;

  static join(key: ImageKey, crossOrigin: CrossOrigin, viewer: ImageViewer): SharedImage {
    const known = images.get(key);
    const image = known && !known.problem ? known : new SharedImage(key, crossOrigin);
    images.set(key, image);
    image.viewers.add(viewer);
    return image;
  }

  constructor(key: ImageKey, crossOrigin: CrossOrigin) {
    this.#key = key;
    this.#crossOrigin = crossOrigin;
  }

  leave(viewer: ImageViewer): void {
    this.viewers.delete(viewer);
    if (!this.viewers.size && images.get(this.#key) === this) images.delete(this.#key);
    this.review();
  }

  get isEmpty(): boolean {
    return !this.pixels;
  }

  upload(gpu: Gpu): number {
    return this.pixels ? uploadElement(gpu, this.pixels, this.pixels.width, this.pixels.height) : 0;
  }

  /** Decodes again if the viewers need another size, and lets go of the pixels if they need none. */
  review(): void {
    this.animation?.setPlaying([...this.viewers].some(({ plays }) => plays));
    if (this.busy || this.problem) return;
    const element = this.#element;
    // Why a file failed is worth knowing even where no one needs its pixels.
    const hasFailed = !!element && !element.naturalWidth && !this.width && !this.#file;
    if (!this.#isWanted && !hasFailed) {
      this.animation?.dispose();
      this.animation = undefined;
      if (this.pixels) this.show(undefined);
    } else if (this.#needsElement && !element) {
      // The element is loading another file, which will take the place of this one.
    } else if (!this.pixels || this.pixels.width !== this.sizeToHold().resizeWidth) {
      this.busy = true;
      this.comingSize = this.width ? this.sizeToHold() : undefined;
      this.#decode()
        .catch((problem) => void (this.problem = problem))
        .then((pixels) => {
          this.busy = false;
          this.show(pixels);
          this.review();
        });
    }
  }

  show(pixels: SharedImage['pixels']): void {
    if (this.pixels && this.pixels !== pixels && 'close' in this.pixels) this.pixels.close();
    this.pixels = pixels;
    this.version++;
    for (const viewer of this.viewers) viewer.imageChanged();
  }

  get #isWanted(): boolean {
    for (const { wantedWidth } of this.viewers) if (wantedWidth) return true;
    return false;
  }

  get #element(): HTMLImageElement | undefined {
    for (const { element } of this.viewers) if (element) return element;
    return undefined;
  }

  /** Sizes go in half octaves, so that a resize seldom decodes, and the same page always holds the same pixels. */
  sizeToHold(): { resizeWidth: number; resizeHeight: number } {
    const { width, height } = this;
    let scale = 0;
    let limit = Infinity;
    for (const { wantedWidth, shownPixels, maxSize } of this.viewers) {
      if (!wantedWidth) continue;
      const stepped = Math.min(1, Math.SQRT2 ** Math.ceil(2 * Math.log2(wantedWidth / width)));
      scale = Math.max(
        scale,
        this.#isPainted ? wantedWidth / width : width * height <= WHOLE_FILE_RATIO * shownPixels ? 1 : stepped,
      );
      limit = Math.min(limit, maxSize / Math.max(width, height));
    }
    const side = (length: number) => Math.max(1, Math.round(length * Math.min(scale, limit)));
    return { resizeWidth: side(width), resizeHeight: side(height) };
  }

  async #fetch(): Promise<Blob | undefined> {
    const key = this.#key;
    if (typeof key !== 'string') return key instanceof Blob ? key : undefined;
    const { naturalWidth = 0 } = this.#element ?? {};
    if (naturalWidth && isBetterFromElement(key, this.width * this.height)) return undefined;
    const response = await download(key, this.#crossOrigin, naturalWidth ? 'force-cache' : 'reload');
    if (!response && !naturalWidth) throw unreachable(key);
    return response?.blob();
  }

  async #decode(): Promise<SharedImage['pixels']> {
    const key = this.#key;
    const file = await (this.#file ??= this.#fetch());
    this.#isPainted ||= file?.type.includes('svg') || (!file && /\.svg|svg\+/i.test(`${key}`));
    this.#needsElement = this.#isPainted || (!file && typeof key === 'string');
    if (this.#needsElement && !this.#element) return this.pixels;
    const size = () => (this.width ? this.sizeToHold() : undefined);
    try {
      if (this.animation) return await this.animation.resize(size());
      const element = this.#element as HTMLImageElement;
      if (this.#isPainted) {
        // Some browsers give a drawing with no size of its own none at all.
        if (!this.width) [this.width, this.height] = [element.naturalWidth || 300, element.naturalHeight || 150];
        const { resizeWidth, resizeHeight } = this.sizeToHold();
        // Drawn in ordinary memory, where its edges come out smoother.
        return paintOnto(document.createElement('canvas'), element, resizeWidth, resizeHeight, {
          willReadFrequently: true,
        });
      }

      // From a Blob, decoding leaves the page's thread alone.
      const source = file ?? (typeof key === 'string' ? element : key);
      const options = { ...BITMAP_OPTIONS, ...size() };
      const decode = await decoderFor(source, this.width * this.height, this.width / (options.resizeWidth ?? 1));
      const [bitmap, head = ''] = await Promise.all([decode(source as Blob, options), file?.slice(0, 2 ** 16).text()]);
      if (!this.width) [this.width, this.height] = [bitmap.width, bitmap.height];
      if (file && 'ImageDecoder' in window && ANIMATION_MARKS.test(head)) {
        const { animate } = await import('./image-animation.js');
        this.animation = await animate(file, { ...BITMAP_OPTIONS, ...size() }, (frame) => this.show(frame));
      }
      return bitmap;
    } catch (thrown) {
      // Its last viewer may have left, taking the element along.
      if (!this.viewers.size) return undefined;
      // An element shows a file that lacks its last bytes, though no bitmap can be made of either.
      if (!this.#isPainted && this.#element?.naturalWidth) {
        this.#isPainted = true;
        return this.#decode();
      }
      throw new Problem('decode-failed', `${nameOf(key)} is not an image that this browser can read`, thrown);
    }
  }
}
