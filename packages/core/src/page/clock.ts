import { clamp } from '../props/check.js';

/** A frame that took longer than this was a stall or a hidden tab, and is not caught up with. */
const MAX_STEP_SECONDS = 1;
/** Frame times wobble by about this much. */
const JITTER_MS = 1.5;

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
  /** Whether `ease` glides, or jumps. */
  glides = true;
  #last?: number;
  #due = 0;

  /** Moves on to the frame at `now`, unless that is too soon for `maxFps`. Returns whether it did. */
  advance(now: number, maxFps = 0): boolean {
    if (maxFps > 0) {
      // Due times add up, so the rate is right on average on any screen.
      const interval = 1000 / maxFps;
      if (now < this.#due - JITTER_MS) return false;
      this.#due = (now - this.#due > interval ? now : this.#due) + interval;
    }
    this.elapsed = clamp((now - (this.#last ?? now)) / 1000, 0, MAX_STEP_SECONDS);
    this.#last = now;
    if (this.running) this.set(this.time + this.elapsed);
    return true;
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
