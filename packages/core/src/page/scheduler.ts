import { present, type Screen } from './screen.js';

/** A canvas, as the scheduler sees it. */
export interface Scheduled {
  /** Brings the picture up to the frame at `now`. Returns its screen if that needs drawing. */
  tick(now: number | undefined): Screen | undefined;
  /** Runs after the frame has been drawn, with whether it was. */
  afterTick(drew: boolean): void;
  /** Runs when a frame has passed with no tick. */
  sleep(): void;
}

/** The one frame loop of a window. It runs only while something changes. */
class Loop {
  readonly #window: Window;
  #awake = new Set<Scheduled>();
  #ticked = new Set<Scheduled>();
  #requested = false;

  constructor(window: Window) {
    this.#window = window;
  }

  wake(canvas: Scheduled): void {
    this.#awake.add(canvas);
    this.#request();
  }

  #request(): void {
    if (!this.#requested) this.#window.requestAnimationFrame(this.#frame);
    this.#requested = true;
  }

  readonly #frame = (now: number): void => {
    this.#requested = false;
    const due = this.#awake;
    for (const canvas of this.#ticked) if (!due.has(canvas)) canvas.sleep();
    this.#ticked.clear();
    this.#awake = this.#ticked;
    this.#ticked = due;

    // Without one more frame after a draw, an outside animation loop would get only every second frame.
    if (runFrame(due, now) || this.#awake.size) this.#request();
    else for (const canvas of due) canvas.sleep();
  };
}

/** Ticks and draws `canvases`, and returns whether any drew. With no `now`, their clocks stay where they are. */
export function runFrame(canvases: Iterable<Scheduled>, now?: number): boolean {
  const drawing = new Map<Screen, Scheduled>();
  for (const canvas of canvases) {
    const screen = canvas.tick(now);
    if (screen) drawing.set(screen, canvas);
    else canvas.afterTick(false);
  }
  present(drawing.keys());
  for (const canvas of drawing.values()) canvas.afterTick(true);
  return drawing.size > 0;
}

const loops = new WeakMap<Window, Loop>();

/** Has `canvas` tick on the next frame of `window`. */
export function schedule(window: Window, canvas: Scheduled): void {
  let loop = loops.get(window);
  if (!loop) loops.set(window, (loop = new Loop(window)));
  loop.wake(canvas);
}
