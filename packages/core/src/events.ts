export type Cleanup = () => void;

/** Listens to each of the space-separated event `types`, by default passively, so as never to hold up scrolling. */
export function listen<E extends Event>(
  target: EventTarget,
  types: string,
  listener: (event: E) => void,
  settings?: AddEventListenerOptions,
): Cleanup {
  const names = types.split(' ');
  const options = { passive: true, ...settings };
  for (const name of names) target.addEventListener(name, listener as EventListener, options);
  return () => names.forEach((name) => target.removeEventListener(name, listener as EventListener, options));
}

export function allOf(...cleanups: (Cleanup | undefined)[]): Cleanup {
  return () => cleanups.forEach((cleanup) => cleanup?.());
}

export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}
