import { Problem } from '../errors.js';
import { upkeep } from '../on-demand.js';
import { checkProp } from '../props/check.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { Fit, FIT_PROPS, fitStyles } from './fit.js';
import { PixelGrid } from './pixel-grid.js';

const MAX_SIDE = 4096;

const checkSide = (name: string) => (side: number) => {
  if (side > MAX_SIDE) throw new Problem('limit-exceeded', `${name} is ${side}, and the limit is ${MAX_SIDE}`);
  if (Number.isInteger(side) && side > 0) return side;
  throw new Problem('invalid-prop', `${name} is ${String(side)}, but must be a whole number above 0`);
};

const props = {
  /** How many pixels it has across, at most 4096. A change keeps those that still fit. */
  width: { type: 'data', default: 64, parse: /* @__PURE__ */ checkSide('width') },
  /** How many pixels it has down, at most 4096. */
  height: { type: 'data', default: 64, parse: /* @__PURE__ */ checkSide('height') },
  /** Blends between pixels when it is enlarged. Without it they show as squares. */
  smoothing: { type: 'boolean', default: false },
  ...FIT_PROPS,
} as const;

export type PixelSchema = typeof props;

/** What a PixelTexture's `ref` gives. Each call replaces pixels, and what lies outside the grid is left out. */
export interface PixelHandle {
  /** `color` is any CSS colour, or `[r, g, b, a?]` from 0 to 255. */
  fillRect(x: number, y: number, width: number, height: number, color: string | readonly number[]): void;
  /** Copies in an ImageData, or RGBA bytes in rows of `width` pixels, which by default is the grid's. */
  write(pixels: ImageData | ArrayLike<number>, x?: number, y?: number, width?: number): void;
  /** Makes every pixel transparent. */
  clear(): void;
}

function checkNumbers(call: string, numbers: readonly unknown[]): void {
  if (!numbers.every(Number.isFinite))
    throw new Problem('invalid-prop', `${call} was given ${numbers.join(', ')}, but needs finite numbers`);
}

class PixelBehaviour implements Behaviour {
  readonly shape: Fit['shape'];
  readonly plan: Fit['plan'];
  readonly #node: PictureNode<PixelSchema>;
  readonly #fit: Fit;
  #grid = new PixelGrid(0, 0);
  /** The size props that the grid was made for. */
  #sizeGiven?: string;
  /** Calls made before the canvas has taken up the latest props, as from an effect of the same render. */
  readonly #waiting: (() => void)[] = [];
  /** Asking the browser for a colour is slow, so each is asked for once a frame. */
  readonly #colors = new Map<unknown, number[]>();
  #twinShows?: string;

  readonly handle: PixelHandle = {
    fillRect: (x, y, width, height, color) => {
      const kept = Array.isArray(color) ? [...color] : color;
      this.#edit(() => {
        checkNumbers('fillRect', [x, y, width, height]);
        this.#grid.fill(x, y, width, height, this.#bytesOf(kept));
      });
    },
    write: (pixels, x = 0, y = 0, givenWidth) => {
      const image = pixels as Partial<ImageData> | undefined;
      const bytes = new Uint8ClampedArray(image?.data ?? (pixels as ArrayLike<number>));
      this.#edit(() => {
        const width = image?.width ?? givenWidth ?? this.#grid.width;
        const height = bytes.length / 4 / width;
        checkNumbers('write', [x, y, width]);
        if (!Number.isInteger(width) || !Number.isInteger(height) || !(height > 0))
          throw new Problem('invalid-prop', `write was given ${bytes.length} bytes, not rows of ${width} RGBA pixels`);
        this.#grid.write(Math.round(x), Math.round(y), width, height, bytes);
      });
    },
    clear: () => this.handle.fillRect(0, 0, MAX_SIDE, MAX_SIDE, [0, 0, 0, 0]),
  };

  constructor(node: PictureNode<PixelSchema>) {
    this.#node = node;
    ({ shape: this.shape, plan: this.plan } = this.#fit = new Fit(node));
  }

  get #sizeNow(): string {
    return `${this.#node.props.width} ${this.#node.props.height}`;
  }

  sync(): void {
    const { values, attached, stage } = this.#node;
    const { width, height, smoothing } = values;
    const old = this.#grid;
    // CSS colours are read by code that loads on demand.
    this.#sizeGiven = attached && stage.need(upkeep) ? this.#sizeNow : undefined;
    if (!attached) return;
    this.#fit.smooth = smoothing;
    if (width !== old.width || height !== old.height) {
      this.#grid = new PixelGrid(width, height);
      this.#grid.write(0, 0, old.width, old.height, old.data);
      this.#fit.setNaturalSize(width, height);
      this.#fit.show(this.#grid, width, height);
    }
    for (const change of this.#waiting.splice(0)) this.#edit(change);
    this.update();
  }

  update(): void {
    const { element, stage } = this.#node;
    const { width, height, data, version } = this.#grid;
    const shows = `${width} ${height} ${version}`;
    this.#colors.clear();
    if (stage.screen.shown || shows === this.#twinShows) return;
    this.#twinShows = shows;
    const twin = Object.assign(element as HTMLCanvasElement, { width, height });
    twin.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  }

  #edit(change: () => void): void {
    const node = this.#node;
    if (this.#sizeGiven !== this.#sizeNow) {
      // Props that come to the same size, such as a default spelt out, bring no `sync` of their own.
      if (this.#sizeGiven && !this.#waiting.length) node.stage.conditionsChanged();
      return void this.#waiting.push(change);
    }
    const { version } = this.#grid;
    node.guard(change);
    if (version !== this.#grid.version) node.touch();
  }

  #bytesOf(color: string | readonly number[]): ArrayLike<number> {
    if (Array.isArray(color)) {
      const [r, g, b, a = 255] = color;
      checkNumbers("fillRect's colour", [r, g, b, a]);
      return [r, g, b, a];
    }
    const known = this.#colors.get(color);
    if (known) return known;
    const css = checkProp("fillRect's colour", { type: 'color' }, String(color)) as string;
    const bytes = upkeep.module?.readColor(this.#node.stage, css).map((share) => share * 255) ?? [];
    this.#colors.set(color, bytes);
    return bytes;
  }
}

export const pixelDefinition: Definition<PixelSchema> = {
  name: 'PixelTexture',
  role: 'source',
  props,
  standIn: (values) => ({ ...fitStyles(values), imageRendering: values.smoothing ? undefined : 'pixelated' }),
  create: (node) => new PixelBehaviour(node),
};
