import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { runFrame, type Scheduled } from './scheduler.js';

/** A canvas this close to the viewport is drawn once, to be ready when it scrolls in. */
const NEAR_MARGIN = '50%';
/** A share of a canvas that is less than a pixel. */
const LEAST_SEEN = 1e-9;

interface Canvas extends Scheduled {
  conditionsChanged(): void;
}

/** One set of observers for all the canvases of a window, and how many those are. */
interface Observers {
  readonly all: readonly (ResizeObserver | IntersectionObserver)[];
  users: number;
}

const watched = new WeakMap<Element, Presence>();
const observersOf = new WeakMap<Window, Observers>();

/** Has `read` take in each entry, and returns the canvases that they were for. */
const record = <Entry extends { target: Element }>(
  entries: Entry[],
  read: (presence: Presence, entry: Entry) => void,
) =>
  entries.flatMap((entry) => {
    const presence = watched.get(entry.target);
    if (!presence) return [];
    read(presence, entry);
    presence.canvas.conditionsChanged();
    return presence.canvas;
  });

function createObservers({ ResizeObserver, IntersectionObserver, document }: typeof globalThis): Observers {
  const readSize = (presence: Presence, { contentRect, devicePixelContentBoxSize }: ResizeObserverEntry) => {
    presence.width = contentRect.width;
    presence.height = contentRect.height;
    presence.devicePixels = devicePixelContentBoxSize?.[0];
  };
  // Waiting for the next frame would show this one stretched.
  const resize = new ResizeObserver((entries) => runFrame(record(entries, readSize)));

  // A canvas that only touches the edge of the viewport or of a carousel counts as intersecting, but cannot be seen.
  const viewport = new IntersectionObserver(
    (entries) => record(entries, (presence, entry) => (presence.inViewport = entry.intersectionRatio > 0)),
    { rootMargin: '-1px', threshold: LEAST_SEEN },
  );
  const readNearness = (presence: Presence, { target, isIntersecting }: IntersectionObserverEntry) => {
    // Each observed element costs the browser a little on every frame, which adds up in a long list.
    viewport[isIntersecting ? 'observe' : 'unobserve'](target);
    presence.near = isIntersecting;
    presence.inViewport &&= isIntersecting;
  };
  // `scrollMargin` reaches into scrolling lists, and in an iframe a margin needs the document as its root.
  const margins = { root: document, rootMargin: NEAR_MARGIN, scrollMargin: NEAR_MARGIN };
  const surroundings = new IntersectionObserver((entries) => record(entries, readNearness), margins);
  return { all: [resize, viewport, surroundings], users: 0 };
}

/** Where a canvas stands on its page, and what the page asks of it. */
export class Presence {
  /** The layout size in CSS pixels, which transforms do not change. */
  width = 0;
  height = 0;
  /** The same in the screen's own pixels, where the browser tells. */
  devicePixels?: ResizeObserverSize;
  inViewport?: boolean;
  near?: boolean;
  pageHidden?: boolean;
  prefersReducedMotion?: boolean;
  readonly canvas: Canvas;
  #observers?: Observers;

  constructor(canvas: Canvas) {
    this.canvas = canvas;
  }

  /** Whether its window has no other canvas. */
  get isAlone(): boolean {
    return this.#observers?.users === 1;
  }

  watch(element: HTMLElement): Cleanup {
    const window = windowOf(element);
    const reducedMotion = window.matchMedia('(prefers-reduced-motion: reduce)');
    const readPage = () => {
      this.pageHidden = window.document.visibilityState === 'hidden';
      this.prefersReducedMotion = reducedMotion.matches;
      this.canvas.conditionsChanged();
    };
    const observers = (this.#observers = observersOf.get(window) ?? createObservers(window));
    observersOf.set(window, observers);
    observers.users++;
    watched.set(element, this);
    for (const observer of observers.all) observer.observe(element);
    readPage();
    return allOf(
      listen(reducedMotion, 'change', readPage),
      listen(window.document, 'visibilitychange', readPage),
      () => {
        this.inViewport = this.near = false;
        watched.delete(element);
        observers.users--;
        for (const observer of observers.all) observer[observers.users ? 'unobserve' : 'disconnect'](element);
      },
    );
  }
}
