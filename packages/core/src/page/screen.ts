import type { Cleanup } from '../events.js';
import type { Gpu } from '../gl/gpu.js';
import { Renderer, type Counts } from '../gl/renderer.js';
import type { Box } from '../plan/step.js';
import { packSheet, type Tile } from './atlas.js';
import { directContext, sharedContext, type Context } from './contexts.js';

/** From this many CSS pixels on, a canvas is worth a context of its own, which saves a copy on every frame. */
const DIRECT_AREA = 480 * 360;
/** A copy costs as much as the whole shared canvas, so that shrinks after some frames in a row that left room over. */
const FRAMES_BEFORE_SHRINKING = 8;
const WELL_FILLED = 0.85;

/** How one canvas's picture gets onto the page: on a context's own canvas, or as a copy from the shared one. */
export class Screen implements Tile {
  readonly framebuffer = null;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  context?: Context;
  renderer?: Renderer;
  /** Where the copy goes, if the context is shared. */
  copy?: CanvasRenderingContext2D;
  /** The canvas that covers the stand-in, if one does. */
  shown?: HTMLCanvasElement;
  readonly #host: HTMLElement;
  readonly #onChange: () => void;
  readonly #onFailure?: (thrown: unknown) => void;
  #leave?: Cleanup;

  /** `onChange` runs when the screen starts or stops covering the stand-in, and when its context is lost or back. */
  constructor(host: HTMLElement, onChange: () => void, onFailure?: (thrown: unknown) => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  /** Whether what is shown was drawn on the present context, and is not a keepsake. */
  get isLive(): boolean {
    return !!this.shown && this.shown === (this.copy ?? this.context)?.canvas;
  }

  /** Joins a context, unless it has one. Returns false if the browser gives none. */
  connect(cssArea: number): boolean {
    if (this.context) return true;
    const direct = cssArea >= DIRECT_AREA ? directContext() : undefined;
    const context = (this.context = direct ?? sharedContext());
    if (!context) return false;
    this.copy = direct ? undefined : (document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D);
    this.#leave = context.join(() => {
      this.renderer?.dispose();
      this.renderer = undefined;
      this.show(undefined);
      this.#onChange();
    });
    return true;
  }

  get gpu(): Gpu | undefined {
    return this.context?.gpu;
  }

  /** The renderer to draw a picture of size `box` with, unless the context is lost. */
  rendererFor({ pixelWidth, pixelHeight }: Box, counts: Counts): Renderer | undefined {
    const { gpu } = this;
    this.width = pixelWidth;
    this.height = pixelHeight;
    return gpu && (this.renderer ??= new Renderer(gpu, counts));
  }

  /** What it throws must not cost the other canvases of the frame their pictures. */
  draw(): void {
    try {
      this.renderer?.draw(this);
    } catch (thrown) {
      this.#onFailure?.(thrown);
    }
  }

  show(canvas: HTMLCanvasElement | undefined): void {
    if (canvas === this.shown) return;
    this.shown?.remove();
    this.shown = canvas;
    if (canvas) {
      canvas.style.cssText =
        'position:absolute;inset:0;width:100%;height:100%;max-width:none;object-fit:cover;pointer-events:none';
      this.#host.append(canvas);
    }
    this.#onChange();
  }

  /** Gives back the context, and everything on it. */
  disconnect(): void {
    this.renderer?.dispose();
    this.#leave?.();
    if (this.copy) this.copy.canvas.width = 0;
    this.renderer = this.context = this.copy = this.#leave = undefined;
  }
}

/** Setting the size of a canvas clears it and allocates, even when the size is the same. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

let oversizedFrames = 0;

function presentCopies(screens: readonly Screen[]): void {
  const sheet = (screens[0]?.context as Context).canvas;
  let isOversized = true;
  for (let from = 0; from < screens.length;) {
    const { end, width, height } = packSheet(screens, from);
    if (width * height > WELL_FILLED * sheet.width * sheet.height) isOversized = false;
    if (isOversized && oversizedFrames >= FRAMES_BEFORE_SHRINKING) resize(sheet, width, height);
    else resize(sheet, Math.max(width, sheet.width), Math.max(height, sheet.height));

    // All are drawn before any is copied, so that the browser takes one snapshot of the sheet.
    const batch = screens.slice(from, (from = end));
    for (const screen of batch) screen.draw();
    for (const screen of batch) {
      const { x, y, width, height } = screen;
      const copy = screen.copy as CanvasRenderingContext2D;
      resize(copy.canvas, width, height);
      copy.imageSmoothingEnabled = false;
      copy.clearRect(0, 0, width, height);
      copy.drawImage(sheet, x, sheet.height - y - height, width, height, 0, 0, width, height);
      screen.show(copy.canvas);
    }
  }
  oversizedFrames = isOversized ? oversizedFrames + 1 : 0;
}

/** Draws each screen's prepared plan, and puts the result on the page. */
export function present(screens: Iterable<Screen>): void {
  const copied: Screen[] = [];
  for (const screen of screens) {
    const canvas = screen.context?.canvas;
    if (!canvas || !screen.renderer) continue;
    if (screen.copy) {
      copied.push(screen);
      continue;
    }
    screen.x = screen.y = 0;
    resize(canvas, screen.width, screen.height);
    screen.draw();
    screen.show(canvas);
  }
  if (copied.length) presentCopies(copied);
}
