import { upkeep } from '../on-demand.js';

/** A canvas, as the scheduler sees it. */
export interface Scheduled {
  /** 2 once it has been woken, 1 once it has ticked, and 0 once a frame has passed with no tick. */
  wakefulness: number;
  /** Brings the picture up to the frame at `now`, and has it drawn if it has changed. */
  tick(now: number | undefined): void;
  /** Runs once all that ticked have been drawn. */
  afterTick(): void;
  /** It is put to sleep when a frame has passed with no tick. */
  readonly clock: { sleep(): void };
}

/** Ticks and draws `canvases`. With no `now`, their clocks stay where they are. */
export function runFrame(canvases: readonly Scheduled[], now?: number): void {
  const count = canvases.length;
  for (let i = 0; i < count; i++) canvases[i]?.tick(now);
  upkeep.module?.presentQueued();
  for (let i = 0; i < count; i++) canvases[i]?.afterTick();
}

/**
 * The one frame loop of a window, which runs only while something changes. It asks for one frame more than is needed,
 * or an outside animation loop would get only every second frame.
 */
function createLoop(window: Window): (canvas: Scheduled) => void {
  const canvases: Scheduled[] = [];
  const frame = (now: number) => {
    let awake = 0;
    for (let i = 0, canvas; (canvas = canvases[i++]);) {
      if (--canvas.wakefulness) canvases[awake++] = canvas;
      else canvas.clock.sleep();
    }
    canvases.length = awake;
    if (awake) window.requestAnimationFrame(frame);
    runFrame(canvases, now);
  };
  return (canvas) => {
    if (!canvas.wakefulness && canvases.push(canvas) === 1) window.requestAnimationFrame(frame);
    canvas.wakefulness = 2;
  };
}

const loops = new WeakMap<Window, (canvas: Scheduled) => void>();

/** Has `canvas` tick on the next frame of `window`. */
export function schedule(window: Window, canvas: Scheduled): void {
  if (!loops.has(window)) loops.set(window, createLoop(window));
  loops.get(window)?.(canvas);
}
