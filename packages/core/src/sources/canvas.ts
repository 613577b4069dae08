import { Problem } from '../errors.js';
import { allOf, listen, windowOf } from '../events.js';
import { NO_MEDIA, type Media } from '../gl/media.js';
import { paintOnto, uploadElement } from '../gl/upload.js';
import { equal } from '../props/equal.js';
import type { Frame } from '../props/schema.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { Fit, FIT_PROPS, fitStyles } from './fit.js';
import { FrameReader } from './frame-reader.js';

export type AnyCanvas = HTMLCanvasElement | OffscreenCanvas;

/** Paints in lengths, on a cleared context. It runs again when something that it read from `frame` has changed. */
export type CanvasDraw = (context: CanvasRenderingContext2D, frame: Frame) => void;

function checkElement(element: AnyCanvas | { readonly current: AnyCanvas | null } | null) {
  if (!element || (typeof element === 'object' && ('current' in element || 'getContext' in element))) return element;
  throw new Problem('invalid-prop', `element is ${String(element)}, but must be a canvas or a ref to one`);
}

function checkDraw(draw: CanvasDraw | null): CanvasDraw | null {
  if (!draw || typeof draw === 'function') return draw;
  throw new Problem('invalid-prop', `draw is ${String(draw)}, but must be a function`);
}

const props = {
  /** Your own `<canvas>` or OffscreenCanvas, or a ref to one. */
  element: { type: 'data', parse: checkElement },
  /** Reads `element` on every frame. Without it, it is read when its size changes and on `invalidate()`. */
  live: { type: 'boolean', default: true },
  /** In place of `element`: paints on a 2D context that is always sharp, and runs again only when it has to. */
  draw: { type: 'data', parse: checkDraw },
  /** With `height`, the size of what `draw` paints on. The default is that of the picture. */
  width: { type: 'number', min: 0 },
  /** With `width`, the size of what `draw` paints on. */
  height: { type: 'number', min: 0 },
  ...FIT_PROPS,
} as const;

export type CanvasTextureSchema = typeof props;

const mediaOfCanvas = /* @__PURE__ */ new WeakMap<AnyCanvas, Media & { version: number }>();

/** Shows what `canvas` holds now. All who show one canvas share its upload. */
export function showCanvas(fit: Fit, canvas: AnyCanvas | undefined): void {
  if (!canvas?.width || !canvas.height) return fit.show(NO_MEDIA, 0, 0);
  const media = mediaOfCanvas.get(canvas) ?? {
    version: 0,
    upload: (gpu) => uploadElement(gpu, canvas, canvas.width, canvas.height),
  };
  mediaOfCanvas.set(canvas, media);
  media.version++;
  fit.show(media, canvas.width, canvas.height);
}

class CanvasBehaviour implements Behaviour {
  readonly shape: Fit['shape'];
  readonly plan: Fit['plan'];
  readonly handle = { invalidate: () => this.invalidate() };
  readonly #node: PictureNode<CanvasTextureSchema>;
  readonly #fit: Fit;
  readonly #reader: FrameReader;
  #source?: AnyCanvas;
  #resizes?: MutationObserver;
  #inputs?: unknown;
  #isStale = true;
  /** The clock's time when `#source` was last read. */
  #readAt?: number;

  constructor(node: PictureNode<CanvasTextureSchema>) {
    this.#node = node;
    this.#reader = new FrameReader(node);
    ({ shape: this.shape, plan: this.plan } = this.#fit = new Fit(node));
  }

  start() {
    // A reset of the GPU wipes 2D canvases too.
    return allOf(listen(this.#twin, 'contextrestored', this.handle.invalidate), () => this.#follow(undefined));
  }

  sync(): void {
    const { attached, stage, values, box } = this.#node;
    if (!attached) return;
    this.#follow(this.#givenCanvas);
    const { width = 0, height = 0 } = this.#source ?? values;
    if (width && height) this.#fit.setNaturalSize(width, height);
    else if (!this.#source) this.#node.naturalSize = this.#fit.naturalSize = undefined;
    if (!stage.isNear) this.#twin.width = 0;
    // The twin of an element is a copy, which is kept only while it can be seen.
    const inputs = [values.draw, width, height, values.fit, box, stage.isNear, !!this.#source && !stage.screen.shown];
    if (!equal(inputs, this.#inputs)) this.invalidate();
    this.#inputs = inputs;
  }

  invalidate(): void {
    this.#isStale = true;
    this.#node.stage.wake();
  }

  update(): void {
    const { values, stage } = this.#node;
    this.#follow(this.#givenCanvas);
    const source = this.#source;
    if (source) {
      // Like a camera, it stays live under reduced motion: someone may be drawing on it.
      const isLive = values.live && stage.isWatched && !stage.root.values.paused && !stage.clock.fixed;
      const isResized = source.width !== this.#fit.texelWidth || source.height !== this.#fit.texelHeight;
      // A clock that is set from outside, as an export's is, makes a frame with each step.
      const isStepped = values.live && stage.clock.fixed && stage.clock.time !== this.#readAt;
      if (isLive) this.#node.markMoving();
      if (isLive || isStepped || this.#isStale || (isResized && source.width && source.height)) this.#read(source);
    } else if (this.#reader.isStale() || this.#isStale) {
      this.#paint();
    }
  }

  get #twin(): HTMLCanvasElement {
    return this.#node.element as HTMLCanvasElement;
  }

  get #givenCanvas(): AnyCanvas | undefined {
    // From the props themselves, since two refs that are still empty count as equal values.
    const element = this.#node.values.element && (this.#node.props.element as ReturnType<typeof checkElement>);
    return (element && 'current' in element ? element.current : element) ?? undefined;
  }

  #follow(source: AnyCanvas | undefined): void {
    if (source === this.#source) return;
    this.#source = source;
    this.invalidate();
    this.#resizes?.disconnect();
    if (!source || !('ownerDocument' in source)) return;
    this.#resizes = new (windowOf(source).MutationObserver)(() => this.invalidate());
    this.#resizes.observe(source, { attributeFilter: ['width', 'height'] });
  }

  #read(source: AnyCanvas): void {
    const { width, height } = source;
    this.#isStale = false;
    this.#readAt = this.#node.stage.clock.time;
    this.#fit.setNaturalSize(width, height);
    showCanvas(this.#fit, source);
    if (this.#node.stage.screen.shown || !width || !height) this.#twin.width = 0;
    else paintOnto(this.#twin, source, width, height);
  }

  /** The twin is what `draw` paints on, so the stand-in needs no copy. */
  #paint(): void {
    const { values, box, naturalSize, stage } = this.#node;
    const { draw } = values;
    this.#isStale = false;
    const twin = this.#twin;
    const [width, height] = naturalSize ?? [box.width, box.height];
    // Setting the size also clears the canvas and its state.
    twin.width = draw ? Math.min(this.#fit.span(0), stage.abilities.maxSize) : 0;
    twin.height = Math.min(this.#fit.span(1), stage.abilities.maxSize);
    const context = twin.getContext('2d') as CanvasRenderingContext2D;
    context.scale(twin.width / width, twin.height / height);
    this.#reader.run((frame) => twin.width && draw?.(context, frame));
    showCanvas(this.#fit, twin);
  }
}

export const canvasTextureDefinition: Definition<CanvasTextureSchema> = {
  name: 'CanvasTexture',
  role: 'source',
  props,
  standIn: fitStyles,
  create: (node) => new CanvasBehaviour(node),
};
