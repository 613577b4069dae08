import { listen } from '../events.js';
import { Gpu } from '../gl/gpu.js';

/** With the shared one, a page has at most four contexts, which leaves room for other libraries even on Android. */
const MAX_DIRECT = 3;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;
/** Programs outlive their last canvas by this long, so that one page can give way to the next with no new link. */
const IDLE_MS = 500;

const ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false };

/** One of the page's contexts. It outlives its users, and comes back by itself when it is lost. */
export class Context {
  canvas!: HTMLCanvasElement;
  /** Each is called when the context is lost or is back. */
  readonly #users = new Set<() => void>();
  #gpu?: Gpu;
  #stopListening?: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #retryMs = FIRST_RETRY_MS;
  #madeAt = 0;

  /** Absent while the context is lost. A replacement is another object, so nothing made on the old one is used. */
  get gpu(): Gpu | undefined {
    return this.#gpu?.gl.isContextLost() ? undefined : this.#gpu;
  }

  get isFree(): boolean {
    return !this.#users.size;
  }

  /** Makes a new canvas and context, and returns whether the browser gave one. */
  open(): boolean {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = 1;
    const gl = canvas.getContext('webgl2', ATTRIBUTES);
    if (!gl) return false;
    this.#stopListening?.();
    this.#stopListening = listen(
      canvas,
      'webglcontextlost webglcontextrestored',
      (event) => {
        // This is what allows a restore.
        event.preventDefault();
        this.#use(event.type === 'webglcontextlost' ? undefined : gl);
      },
      { passive: false },
    );
    this.canvas = canvas;
    this.#madeAt = performance.now();
    this.#use(gl);
    return true;
  }

  /** Returns the function that leaves. */
  join(onChange: () => void): () => void {
    this.#users.add(onChange);
    if (this.#users.size === 1) this.#plan();
    return () => {
      this.#users.delete(onChange);
      if (this.isFree) this.#plan();
    };
  }

  #use(gl: WebGL2RenderingContext | undefined): void {
    this.#gpu?.purge();
    this.#gpu = gl && new Gpu(gl);
    if (!gl && performance.now() - this.#madeAt > 2 * LONGEST_RETRY_MS) this.#retryMs = FIRST_RETRY_MS;
    this.#plan();
    for (const onChange of this.#users) onChange();
  }

  /** Sets what happens if nothing else does: an unused context is emptied, and a lost one is replaced. */
  #plan(): void {
    clearTimeout(this.#timer);
    if (this.isFree) {
      this.canvas.width = this.canvas.height = 1;
      this.#timer = setTimeout(() => this.#gpu?.purge(), IDLE_MS);
    } else if (!this.#gpu) {
      // An evicted context is never restored. Each wait is longer, since our new context may evict someone else's.
      this.#timer = setTimeout(() => {
        this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
        if (!this.open()) this.#plan();
      }, this.#retryMs);
    }
  }
}

const direct: Context[] = [];
let shared: Context | undefined;
let refusedAt = -Infinity;

function openContext(): Context | undefined {
  // A page of many canvases asks once, not once for each.
  if (performance.now() - refusedAt < FIRST_RETRY_MS) return undefined;
  const context = new Context();
  if (context.open()) return context;
  refusedAt = performance.now();
  return undefined;
}

/** A context of a canvas's own, whose canvas goes into the page, if one is to be had. */
export function directContext(): Context | undefined {
  const free = direct.find((context) => context.isFree && context.gpu);
  if (free) return free;
  const dead = direct.find((context) => context.isFree);
  if (dead) return dead.open() ? dead : undefined;
  const context = direct.length < MAX_DIRECT ? openContext() : undefined;
  if (context) direct.push(context);
  return context;
}

/** The context that all other canvases draw on and copy from. There is none where the browser has no WebGL2. */
export function sharedContext(): Context | undefined {
  if (shared?.isFree && !shared.gpu) shared.open();
  return (shared ??= openContext());
}
