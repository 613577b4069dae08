import { spyOn } from './gl-probe.js';
import { sleep, until } from './show.js';

/** Every WebGL2 context that this page has made. The pool outlives each test, so this list does too. */
export const contexts: WebGL2RenderingContext[] = [];
const losers = new Map<WebGL2RenderingContext, WEBGL_lose_context>();

const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind: string, ...rest: unknown[]) {
  const context = getContext.call(this, kind, ...rest);
  if (kind === 'webgl2' && context && !contexts.includes(context)) {
    contexts.push(context);
    losers.set(context, context.getExtension('WEBGL_lose_context'));
  }
  return context;
};

export const liveContexts = () => contexts.filter((gl) => !gl.isContextLost());

const nextEvent = (gl: WebGL2RenderingContext, type: string) =>
  new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));

/** Loses every live context, and returns the function that restores them. */
export async function loseContexts(): Promise<() => Promise<unknown>> {
  const lost = liveContexts();
  const change = (type: string, method: 'loseContext' | 'restoreContext') =>
    Promise.all(lost.map((gl) => [nextEvent(gl, type), losers.get(gl)[method]()][0]));
  await change('webglcontextlost', 'loseContext');
  return () => change('webglcontextrestored', 'restoreContext');
}

/** Counts the page's frame requests until the test ends. */
export function probeFrameRequests() {
  const probe = { requests: 0 };
  spyOn(window, 'requestAnimationFrame', () => probe.requests++);
  return probe;
}

/** Waits until `count` has stood still for a while, as it does once a page has loaded and drawn everything. */
export async function untilSteady(count: () => number, ms = 400): Promise<void> {
  await until(async () => {
    const before = count();
    await sleep(ms);
    return count() === before;
  });
}

/** The kit's source, or the files that it is bundled into for a run. */
const OUR_FILES = /packages\/(core|react)\/src|\/deps\/undula/;

/** Tracks the listeners and observers that the kit adds from now on. React's own listeners die with their elements. */
export function probeListeners() {
  const listeners: { target: EventTarget; type: string; listener: unknown }[] = [];
  const observed = new Map<object, Set<unknown>>();
  const isOurs = () => OUR_FILES.test(new Error().stack.split('\n').slice(0, 6).join());

  // Vitest gives the window methods of its own, which go round the prototype's.
  for (const owner of [EventTarget.prototype, window]) {
    spyOn(owner, 'addEventListener', (_, [type, listener], target) => {
      // Pooled contexts are kept for the next canvas, and go on listening for their own loss.
      if (isOurs() && !type.startsWith('webglcontext')) listeners.push({ target, type, listener });
    });
    spyOn(owner, 'removeEventListener', (_, [type, listener], target) => {
      const index = listeners.findIndex(
        (one) => one.target === target && one.type === type && one.listener === listener,
      );
      if (index >= 0) listeners.splice(index, 1);
    });
  }
  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    spyOn(prototype, 'observe', (_, [target], observer) => {
      if (isOurs()) observed.set(observer, (observed.get(observer) ?? new Set()).add(target));
    });
    spyOn(prototype, 'disconnect', (_, __, observer) => observed.delete(observer));
  }
  return { live: () => [...listeners.map(({ type }) => type), ...[...observed.keys()].map(String)] };
}

/** The canvas that covers the stand-in of `root`, if one does. */
export const canvasIn = (root: Element) => root.querySelector<HTMLCanvasElement>(':scope > div > canvas');

/** Whether an element would be painted, as far as its own and its ancestors' styles decide. */
export function isPainted(element: Element | null): boolean {
  if (!element || getComputedStyle(element).visibility !== 'visible') return false;
  for (let at = element; at; at = at.parentElement) {
    const { opacity, display } = getComputedStyle(at);
    if (opacity === '0' || display === 'none') return false;
  }
  return true;
}
