import { clamp } from '../props/check.js';

/** A frame that took longer than this was a stall or a hidden tab, and is not caught up with. */
const MAX_STEP_SECONDS = 1;

/** 7100 is also 1130 turns to within a thousandth, so both `fract(time)` and `sin(time)` carry on across the wrap. */
export const WRAP_SECONDS = 7100;

/** Keeps a time small enough for a 32-bit float to step smoothly. */
export const wrapTime = (seconds: number): number => seconds % WRAP_SECONDS;

/** The clock of one canvas. It stands still while the canvas sleeps. */
export class Clock {
  time = 0;
  /** How far `time` moved for this frame. */
  delta = 0;
  /** Real seconds since the frame before, which `ease` runs on. */
  elapsed = 0;
  /** Whether time passes by itself. */
  running = true;
  /** Whether the `time` prop sets it. */
  fixed = false;
  #last?: number;

  /** Moves on to the frame at `now`. */
  advance(now: number): void {
    this.elapsed = clamp((now - (this.#last ?? now)) / 1000, 0, MAX_STEP_SECONDS);
    this.#last = now;
    if (this.running) this.set(this.time + this.elapsed);
  }

  set(time: number): void {
    this.delta += time - this.time;
    this.time = time;
  }

  /** Call after each frame, so that work between frames moves nothing on. */
  endFrame(): void {
    this.delta = this.elapsed = 0;
  }

  sleep(): void {
    this.#last = undefined;
  }
}
