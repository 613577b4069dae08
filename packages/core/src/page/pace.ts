/** Frame times wobble by about this much. */
const JITTER_MS = 1.5;

/** Picks frames at a lower rate than the screen's. Due times add up, so the rate is right on average on any screen. */
export class Pace {
  #due = 0;

  /** Whether the frame at `now` is one of `fps` a second. With no `fps`, every frame is. */
  takes(now: number, fps = 0): boolean {
    if (!(fps > 0)) return true;
    if (now < this.#due - JITTER_MS) return false;
    const interval = 1000 / fps;
    this.#due = (now - this.#due > interval ? now : this.#due) + interval;
    return true;
  }
}
