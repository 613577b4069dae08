import { NO_MEDIA, type Media } from '../gl/media.js';
import { readTexture } from '../plan/fuse.js';
import { pair, type Picture } from '../plan/step.js';
import type { CssValues, Point } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';

const KEYWORDS: Record<string, number> = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

/** Takes CSS keywords and percentages as well as a point, since the prop has CSS's name. */
function parsePosition(position: Point | string): Point {
  if (typeof position !== 'string') return position;
  const text = position.trim().toLowerCase();
  const shareOf = (word: string) => KEYWORDS[word] ?? (word.endsWith('%') ? parseFloat(word) / 100 : NaN);
  const point = `${text} center`.split(/\s+/, 2).map(shareOf);
  return (/^(top|bottom)|\s(left|right)/.test(text) ? point.reverse() : point) as [number, number];
}

/** The props of every source. */
export const FIT_PROPS = {
  /** How the source fills a box of another shape, as CSS's `object-fit`. */
  fit: { type: 'enum', options: ['cover', 'contain', 'fill'], default: 'cover' },
  /** Which part stays in view: a point, or CSS keywords and percentages such as `'top'`. */
  objectPosition: { type: 'point', default: [0.5, 0.5], parse: parsePosition },
  /** Flips it from left to right. The default is true only for a front camera. */
  mirror: { type: 'boolean' },
} as const;

export type FitSchema = typeof FIT_PROPS;

/** The styles that make an `<img>`, a `<video>` or a `<canvas>` fit in the same way. */
export function fitStyles({
  fit,
  objectPosition: [x, y],
  mirror,
}: CssValues<FitSchema>): Record<string, string | undefined> {
  const objectPosition = `${(mirror ? 1 - x : x) * 100}% ${y * 100}%`;
  return { objectFit: fit, objectPosition, transform: mirror ? 'scaleX(-1)' : undefined };
}

/** Bilinear reads start to skip texels, and so to shimmer, past this many texels to a pixel. */
const MAX_TEXELS_PER_PIXEL = 2;

export interface FitShape {
  media?: Media;
  drawsNothing?: boolean;
  /** It lies exactly over the box, so that no fit is needed. */
  isBox?: boolean;
  /** It also has one texel to each pixel. */
  onPixels?: boolean;
  hasBars?: boolean;
  smooth?: boolean;
  mipmaps?: boolean;
  read?: string;
}

/** Places some media in its node's box. Its `shape` and `plan` serve as the node's own. */
export class Fit {
  media = NO_MEDIA;
  /** The size of the media's texture, or of the part of it that is the picture. */
  texelWidth = 0;
  texelHeight = 0;
  /** Used where the `mirror` prop is absent. */
  mirrorByDefault?: boolean;
  /** Without it, texels show as squares. */
  smooth = true;
  /** GLSL that returns the premultiplied colour at `uv` in `map`, where one plain read will not do. */
  read?: string;
  /** The size that the media would have as a plain element. */
  naturalSize?: Point;
  readonly #node: PictureNode<FitSchema>;
  /** Each frame's shape is worked out here, and copied only if it is new. */
  readonly #draft: FitShape = {};
  #shape: FitShape = {};
  readonly #transform = new Float32Array(4);

  constructor(node: PictureNode<FitSchema>) {
    this.#node = node;
  }

  /** Shows `media`, or its latest version. */
  show(media: Media, texelWidth: number, texelHeight: number): void {
    this.media = media;
    this.texelWidth = texelWidth;
    this.texelHeight = texelHeight;
    this.#node.touch();
  }

  setNaturalSize(width: number, height: number): void {
    if (!width || !height || (width === this.naturalSize?.[0] && height === this.naturalSize[1])) return;
    this.#node.naturalSize = this.naturalSize = [width, height];
    this.#node.stage.refreshSoon();
  }

  /** The pixels that the whole source spans across (axis 0) or down (axis 1), cropped parts included. */
  span(axis: 0 | 1): number {
    const { box, values } = this.#node;
    const { naturalSize } = this;
    if (values.fit === 'fill' || !naturalSize) return axis ? box.pixelHeight : box.pixelWidth;
    const scale = Math[values.fit === 'cover' ? 'max' : 'min'](
      box.pixelWidth / naturalSize[0],
      box.pixelHeight / naturalSize[1],
    );
    return Math.max(1, Math.round(naturalSize[axis] * scale));
  }

  get #isMirrored(): boolean | undefined {
    return this.#node.values.mirror ?? (this.mirrorByDefault && !this.#node.stage.outlet?.unmirrors);
  }

  readonly shape = (): FitShape => {
    const { box, values, status } = this.#node;
    const { media, read, texelWidth, texelHeight } = this;
    const draft = this.#draft;
    const width = this.span(0);
    const height = this.span(1);
    const isBox = width === box.pixelWidth && height === box.pixelHeight && !this.#isMirrored;
    draft.media = media;
    // While it loads it is planned all the same, so that its program links meanwhile.
    draft.drawsNothing = media === NO_MEDIA && status !== 'loading';
    draft.isBox = isBox;
    draft.onPixels = isBox && texelWidth === width && texelHeight === height && !read;
    draft.hasBars = values.fit === 'contain' && !isBox;
    draft.smooth = this.smooth;
    draft.mipmaps = texelWidth > MAX_TEXELS_PER_PIXEL * width || texelHeight > MAX_TEXELS_PER_PIXEL * height;
    draft.read = read;
    let name: keyof FitShape;
    for (name in draft) if (draft[name] !== this.#shape[name]) this.#shape = { ...draft };
    return this.#shape;
  };

  readonly plan = (): Picture => {
    const { media, drawsNothing, isBox, onPixels, hasBars, smooth, mipmaps, read } = this.#shape;
    const step = readTexture(this.#node, { input: media as Media, nearest: !smooth, mipmaps }, onPixels);
    const uniforms = {
      fit: { type: 'vec4', value: this.#boxToSource },
      span: { type: 'vec2', value: () => pair(this.span(0), this.span(1)) },
    };
    const result = `uv=uv*fit.xy+fit.zw;return undulaOwn(uv)${hasBars ? '*undulaCoverage(uv,span)' : ''};`;
    // With no fit it is the same code as a read of a target, so the two share their programs.
    return drawsNothing
      ? []
      : [{ ...step, body: read ?? step.body, spansBox: onPixels, ...(!isBox && { result, uniforms }) }];
  };

  /** The scale and offset that take a point of the box to the source. The source sits on whole pixels, as in CSS. */
  readonly #boxToSource = (): Float32Array => {
    const { box, values } = this.#node;
    for (let axis: 0 | 1 = 0; axis < 2; axis++) {
      const pixels = axis ? box.pixelHeight : box.pixelWidth;
      const span = this.span(axis as 0 | 1);
      const offset = -Math.round((pixels - span) * (values.objectPosition[axis] as number)) / span;
      const flips = !axis && this.#isMirrored;
      this.#transform[axis] = (flips ? -pixels : pixels) / span;
      this.#transform[axis + 2] = flips ? 1 - offset : offset;
    }
    return this.#transform;
  };
}
