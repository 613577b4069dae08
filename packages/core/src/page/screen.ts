import type { Cleanup } from '../events.js';
import type { Surface } from '../gl/drawer.js';
import type { Gpu } from '../gl/gpu.js';
import { Renderer, type Counts } from '../gl/renderer.js';
import type { Box } from '../plan/step.js';
import { directContext, sharedContext, type Context } from './contexts.js';

/** How one canvas's picture gets onto the page: on a context's own canvas, or as a copy from the shared one. */
export class Screen implements Surface {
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
  #leave?: Cleanup;

  /** `onChange` runs when the screen starts or stops covering the stand-in, and when its context is lost or back. */
  constructor(host: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Whether what is shown was drawn on the present context, and is not a keepsake. */
  get isLive(): boolean {
    return !!this.shown && this.shown === (this.copy ?? this.context)?.canvas;
  }

  connect(wantsOwnContext?: boolean): void {
    const direct = wantsOwnContext && directContext();
    const context = (this.context = direct || sharedContext());
    if (!direct) this.copy = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    this.#leave = context.join(() => {
      this.renderer?.dispose();
      this.renderer = undefined;
      this.show();
      this.#onChange();
    });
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

  /** Draws the prepared plan on the canvas of a context of its own, and puts that on the page. */
  present(): void {
    const canvas = this.context?.canvas as HTMLCanvasElement;
    this.x = this.y = 0;
    resize(canvas, this.width, this.height);
    this.renderer?.draw(this);
    this.show(canvas);
  }

  show(canvas?: HTMLCanvasElement): void {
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
    if (this.copy) resize(this.copy.canvas, 0, 0);
    this.renderer = this.context = this.copy = this.#leave = undefined;
  }
}

/** Setting the size of a canvas clears it and allocates, even when the size is the same. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
