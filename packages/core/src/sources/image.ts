import { Problem } from '../errors.js';
import { allOf, listen, type Cleanup } from '../events.js';
import { NO_MEDIA } from '../gl/media.js';
import { paintOnto } from '../gl/upload.js';
import { hasWebGl } from '../page/has-webgl.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { CROSS_ORIGIN_PROP } from './cross-origin.js';
import { Fit, FIT_PROPS, fitStyles } from './fit.js';
import { SharedImage, type ImageKey, type ImageViewer } from './shared-image.js';

/** A URL, a Blob or File, an `<img>` or an ImageBitmap. */
export type ImageSource = string | Blob | HTMLImageElement | ImageBitmap;

/** By tag and not by class, so that objects from another window count too. */
export function kindOfImage(src: unknown): string {
  return Object.prototype.toString.call(src).slice(8, -1).replace('File', 'Blob');
}

function checkSource(src: ImageSource | null): ImageSource | undefined {
  if (!src || /^(String|Blob|HTMLImageElement|ImageBitmap)$/.test(kindOfImage(src))) return src || undefined;
  throw new Problem(
    'invalid-prop',
    `src is of type ${kindOfImage(src)}, but must be a URL, a Blob, an <img> or an ImageBitmap`,
  );
}

const props = {
  /** A URL, a Blob or File, an `<img>` or an ImageBitmap. */
  src: { type: 'data', parse: checkSource },
  /** Files of other sizes for the browser to choose from, as on `<img>`. */
  srcSet: { type: 'data', parse: (srcSet: string) => srcSet },
  /** Whether a request to another origin carries cookies. */
  crossOrigin: CROSS_ORIGIN_PROP,
  ...FIT_PROPS,
} as const;

export type ImageSchema = typeof props;

/** Follows an image's twin, which chooses and loads the file, and shows what is decoded from it. */
class ImageBehaviour implements Behaviour, ImageViewer {
  readonly shape: Fit['shape'];
  readonly plan: Fit['plan'];
  readonly #node: PictureNode<ImageSchema>;
  readonly #fit: Fit;
  #image?: SharedImage;
  #key?: ImageKey;
  #request?: { src: unknown; srcSet: unknown; twin: HTMLElement; stop: Cleanup };
  #needs?: string;
  #hasReported = false;
  /** The element that loads the file: the twin, or the user's own. */
  #loader?: HTMLImageElement;

  constructor(node: PictureNode<ImageSchema>) {
    this.#node = node;
    this.#fit = new Fit(node);
    this.shape = this.#fit.shape;
    this.plan = this.#fit.plan;
  }

  get element(): HTMLImageElement | undefined {
    const loader = this.#loader;
    return loader?.complete && (typeof this.#key !== 'string' || urlOf(loader) === this.#key) ? loader : undefined;
  }

  get wantedWidth(): number {
    const { stage, naturalSize, box } = this.#node;
    if (!stage.isNear || !hasWebGl(stage) || !box.pixelWidth) return 0;
    return Math.max(this.#fit.span(0), naturalSize ? (this.#fit.span(1) * naturalSize[0]) / naturalSize[1] - 1 : 0);
  }

  get shownPixels(): number {
    return this.#node.box.pixelWidth * this.#node.box.pixelHeight;
  }

  get maxSize(): number {
    return this.#node.stage.abilities.maxSize;
  }

  get plays(): boolean {
    const { attached, stage } = this.#node;
    return attached && stage.isWatched && stage.clock.running;
  }

  start(): Cleanup {
    return () => {
      this.#request?.stop();
      this.#request = undefined;
      this.#use(undefined);
      this.#fit.media = NO_MEDIA;
    };
  }

  sync(): void {
    const { values, element: twin, attached } = this.#node;
    const { src, srcSet } = values;
    const old = this.#request;
    if (attached && (!old || old.src !== src || old.srcSet !== srcSet || old.twin !== twin)) {
      old?.stop();
      this.#request = { src, srcSet, twin, stop: this.#load(src) };
    }
    const image = this.#image;
    // A review looks at every viewer, so only one whose own needs have changed asks for it.
    const needs = [this.wantedWidth, this.shownPixels, this.maxSize, this.plays].join();
    if (needs !== this.#needs) image?.review();
    this.#needs = needs;
    this.#expectDecode();
    image?.animation?.followTime(this.#node, this.#fit, this);
  }

  /** With the size that is on its way, the programs that link meanwhile are the right ones. */
  #expectDecode(): void {
    const image = this.#image;
    this.#node.refining = !!image?.busy;
    if (image?.busy && image.comingSize && this.#fit.media === NO_MEDIA) {
      ({ resizeWidth: this.#fit.texelWidth, resizeHeight: this.#fit.texelHeight } = image.comingSize);
    }
  }

  #load(src: ImageSource | undefined): Cleanup {
    const node = this.#node;
    const twin = node.element as HTMLImageElement;
    const kind = kindOfImage(src);
    this.#use(undefined);
    this.#loader = undefined;
    if (!src && !node.values.srcSet) {
      this.#fit.show(NO_MEDIA, 0, 0);
      node.setStatus('ready');
      return () => {};
    }
    node.setStatus(this.#fit.media === NO_MEDIA ? 'loading' : 'waiting');

    if (kind === 'ImageBitmap') {
      const bitmap = src as ImageBitmap;
      if (bitmap.width) paintOnto(node.element as HTMLCanvasElement, bitmap, bitmap.width, bitmap.height);
      this.#use(bitmap, bitmap.width, bitmap.height);
      return () => {};
    }

    const objectUrl = kind === 'Blob' ? (twin.src = URL.createObjectURL(src as Blob)) : '';
    const loader = (this.#loader = kind === 'HTMLImageElement' ? (src as HTMLImageElement) : twin);
    if (loader === twin && twin.crossOrigin !== node.values.crossOrigin) twin.crossOrigin = node.values.crossOrigin;
    const settle = () => {
      const { complete, naturalWidth, naturalHeight, srcset, parentElement } = loader;
      const url = urlOf(loader);
      if (!complete || !url) return;
      // A file without CORS headers can still be shown by the twin.
      if (!naturalWidth && loader === twin && twin.crossOrigin && /^http/.test(url))
        return twin.removeAttribute('crossorigin');
      if (loader !== twin) twin.src = url;
      this.#fit.setNaturalSize(naturalWidth, naturalHeight);
      const isTrueSize = !srcset && parentElement?.localName !== 'picture';
      this.#use(objectUrl ? (src as Blob) : url, isTrueSize ? naturalWidth : 0, naturalHeight);
    };
    // The events may have come and gone before hydration.
    settle();
    return allOf(listen(loader, 'load error', settle), () => objectUrl && URL.revokeObjectURL(objectUrl));
  }

  #use(key: ImageKey | undefined, width = 0, height = 0): void {
    if (key === this.#key) return this.#image?.review();
    const node = this.#node;
    const old = this.#image;
    this.#key = key;
    this.#hasReported = false;
    const image = (this.#image = key ? SharedImage.join(key, node.values.crossOrigin, this) : undefined);
    // A context keeps the old picture meanwhile, since nothing uploads over it.
    old?.leave(this);
    if (!image) return;
    if (!image.width && width) [image.width, image.height] = [width, height];
    if (this.#loader?.naturalWidth) this.#announce();
    image.review();
    this.imageChanged();
  }

  #announce(): void {
    if (!this.#hasReported) this.#node.emit('onLoad');
    this.#hasReported = true;
  }

  imageChanged(): void {
    const node = this.#node;
    const image = this.#image as SharedImage;
    const { pixels, problem } = image;
    this.#expectDecode();
    if (image.animation?.followTime(node, this.#fit, this)) return this.#announce();
    if (pixels) {
      if (!this.#loader?.naturalWidth) this.#fit.setNaturalSize(image.width, image.height);
      this.#fit.show(image, pixels.width, pixels.height);
      this.#announce();
      node.setStatus('ready');
    } else if (problem) {
      this.#fit.show(NO_MEDIA, 0, 0);
      if (node.status !== 'failed') node.report(problem);
      node.setStatus('failed');
    } else if (this.#fit.media === image || !node.stage.screen.isLive) {
      this.#fit.media = NO_MEDIA;
      node.setStatus('loading');
    }
  }
}

const urlOf = (image: HTMLImageElement) => image.currentSrc || image.src;

export const imageDefinition: Definition<ImageSchema> = {
  name: 'ImageTexture',
  role: 'source',
  props,
  standIn: fitStyles,
  create: (node) => new ImageBehaviour(node),
};
