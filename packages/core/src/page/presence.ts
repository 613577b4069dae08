import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { runFrame, type Scheduled } from './scheduler.js';

/** A canvas this close to the viewport is drawn once, to be ready when it scrolls in. */
const NEAR_MARGIN = '50%';
/** A share of a canvas that is less than a pixel. */
const LEAST_SEEN = 1e-9;

/** Where a canvas stands on its page, and what the page asks of it. */
export class Presence {
  /** The layout size in CSS pixels, which transforms do not change. */
  width = 0;
  height = 0;
  /** The same in the screen's own pixels, where the browser tells. */
  devicePixels?: ResizeObserverSize;
  devicePixelRatio = 1;
  inViewport = false;
  near = false;
  pageHidden = false;
  prefersReducedMotion = false;
  readonly canvas: Scheduled;
  readonly onChange: () => void;

  constructor(canvas: Scheduled, onChange: () => void) {
    this.canvas = canvas;
    this.onChange = onChange;
  }

  watch(element: HTMLElement): Cleanup {
    const window = windowOf(element);
    const watcher = watchers.get(window) ?? new WindowWatcher(window);
    watchers.set(window, watcher);
    return watcher.add(element, this);
  }
}

const watchers = new WeakMap<Window, WindowWatcher>();

/** One set of observers and listeners for all the canvases of a window, for as long as it has any. */
class WindowWatcher {
  readonly #window: Window & typeof globalThis;
  readonly #watched = new Map<Element, Presence>();
  readonly #resize: ResizeObserver;
  readonly #intersections: IntersectionObserver[];
  readonly #reducedMotion: MediaQueryList;
  readonly #stopListening: Cleanup;
  #stopWatchingRatio?: Cleanup;

  constructor(window: Window & typeof globalThis) {
    const { document } = (this.#window = window);
    this.#resize = new window.ResizeObserver((entries) => {
      const resized = this.#record(entries, (presence, { contentRect, devicePixelContentBoxSize }) => {
        presence.width = contentRect.width;
        presence.height = contentRect.height;
        presence.devicePixels = devicePixelContentBoxSize?.[0];
        presence.devicePixelRatio = window.devicePixelRatio;
      });
      // Waiting for the next frame would show this one stretched.
      runFrame(resized.map(({ canvas }) => canvas));
    });

    const observe = (read: (presence: Presence, entry: IntersectionObserverEntry) => void, options: object) =>
      new window.IntersectionObserver((entries) => this.#record(entries, read), options);
    // A canvas that only touches the edge of the viewport or of a carousel counts as intersecting, but cannot be seen.
    const viewport = observe((presence, entry) => (presence.inViewport = entry.intersectionRatio > 0), {
      rootMargin: '-1px',
      threshold: LEAST_SEEN,
    });
    // `scrollMargin` reaches into scrolling lists, and in an iframe a margin needs the document as its root.
    const margins = { root: document, rootMargin: NEAR_MARGIN, scrollMargin: NEAR_MARGIN };
    const surroundings = observe((presence, { target, isIntersecting }) => {
      // Each observed element costs the browser a little on every frame, which adds up in a long list.
      viewport[isIntersecting ? 'observe' : 'unobserve'](target);
      presence.inViewport &&= isIntersecting;
      presence.near = isIntersecting;
    }, margins);
    this.#intersections = [viewport, surroundings];

    this.#reducedMotion = window.matchMedia('(prefers-reduced-motion: reduce)');
    this.#stopListening = allOf(
      listen(this.#reducedMotion, 'change', this.#pageChanged),
      listen(document, 'visibilitychange', this.#pageChanged),
    );
    this.#watchRatio();
  }

  add(element: HTMLElement, presence: Presence): Cleanup {
    const observers = [this.#resize, ...this.#intersections];
    this.#watched.set(element, presence);
    this.#readPage(presence);
    for (const observer of observers) observer.observe(element);
    return () => {
      presence.inViewport = presence.near = false;
      this.#watched.delete(element);
      for (const observer of observers) observer.unobserve(element);
      if (this.#watched.size) return;
      for (const observer of observers) observer.disconnect();
      this.#stopListening();
      this.#stopWatchingRatio?.();
      watchers.delete(this.#window);
    };
  }

  #record<Entry extends { target: Element }>(
    entries: Entry[],
    read: (presence: Presence, entry: Entry) => void,
  ): Presence[] {
    return entries.flatMap((entry) => {
      const presence = this.#watched.get(entry.target);
      if (!presence) return [];
      read(presence, entry);
      presence.onChange();
      return presence;
    });
  }

  #readPage(presence: Presence): void {
    presence.pageHidden = this.#window.document.visibilityState === 'hidden';
    presence.prefersReducedMotion = this.#reducedMotion.matches;
    presence.devicePixelRatio = this.#window.devicePixelRatio;
  }

  readonly #pageChanged = (): void => {
    for (const presence of this.#watched.values()) {
      this.#readPage(presence);
      presence.onChange();
    }
  };

  /** A query can only tell when the ratio stops being one value, so each change needs a new one. */
  #watchRatio(): void {
    this.#stopWatchingRatio?.();
    const query = this.#window.matchMedia(`(resolution: ${this.#window.devicePixelRatio}dppx)`);
    this.#stopWatchingRatio = listen(query, 'change', () => {
      this.#watchRatio();
      this.#pageChanged();
    });
  }
}
