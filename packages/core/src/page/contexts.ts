import { listen, type Cleanup } from '../events.js';
import { Gpu } from '../gl/gpu.js';
import { upkeep } from '../on-demand.js';

/** With the shared one, a page has at most four contexts, which leaves room for other libraries even on Android. */
const MAX_DIRECT = 3;

/** One of the page's contexts. It outlives its users, and being lost. */
export class Context {
  /** Absent until the browser has given a context. */
  canvas?: HTMLCanvasElement;
  /** Each is called when the context is lost or is back. */
  readonly #users = new Set<() => void>();
  #gpu?: Gpu;
  #stopListening?: Cleanup;

  /** Absent while the context is lost. A replacement is another object, so nothing made on the old one is used. */
  get gpu(): Gpu | undefined {
    return this.#gpu?.gl.isContextLost() ? undefined : this.#gpu;
  }

  get isFree(): boolean {
    return !this.#users.size;
  }

  /** Makes a new canvas and context, if the browser gives one. */
  open(): void {
    const canvas = document.createElement('canvas');
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    if (!gl) return;
    const onChange = (event?: Event) => {
      // This is what allows a restore.
      event?.preventDefault();
      const old = this.#gpu;
      this.#gpu = gl.isContextLost() ? undefined : new Gpu(gl);
      this.notify();
      // Its handles must go while it is lost: a restored context would take them for errors.
      if (old) upkeep.module?.evict(old, 0);
    };
    this.#stopListening?.();
    this.#stopListening = listen(canvas, 'webglcontextlost webglcontextrestored', onChange, { passive: false });
    this.canvas = canvas;
    onChange();
  }

  notify(): void {
    for (const onChange of this.#users) onChange();
  }

  /** Returns the function that leaves. */
  join(onChange: () => void): Cleanup {
    this.#users.add(onChange);
    return () => {
      this.#users.delete(onChange);
      if (this.isFree) upkeep.load().then((code) => code.rest(this), Boolean);
    };
  }
}

const shared = /* @__PURE__ */ new Context();
const direct = /* @__PURE__ */ Array.from({ length: MAX_DIRECT }, () => new Context());

/** The context that all other canvases draw on and copy from. */
export function sharedContext(): Context {
  if (!shared.gpu && shared.isFree) shared.open();
  return shared;
}

/** A context of a canvas's own, whose canvas goes into the page, if one is to be had. */
export function directContext(): Context | undefined {
  // On a page of many canvases with no WebGL, one asks for all.
  const context = shared.canvas || shared.isFree ? direct.find(({ isFree }) => isFree) : undefined;
  if (!context?.gpu) context?.open();
  return context?.gpu && context;
}
