import { equal } from '../props/equal.js';
import type { Frame } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';

/** Hands the frame to a function that draws, and tells when something that it read has changed. */
export class FrameReader {
  readonly #node: PictureNode;
  readonly #read = new Map<keyof Frame, unknown>();

  constructor(node: PictureNode) {
    this.#node = node;
  }

  /** Runs `draw`, and reports what it throws. Returns whether it came to its end. */
  run(draw: (frame: Frame) => void): boolean {
    const node = this.#node;
    const remember = (frame: Frame, name: keyof Frame) => {
      // `delta` may be the same from frame to frame, but what reads it is counting time.
      const watched = name === 'delta' ? 'time' : name;
      this.#read.set(watched, frame[watched]);
      return frame[name];
    };
    this.#read.clear();
    const finished = node.guard(() => (draw(new Proxy(node.stage.signals.frame, { get: remember })), true));
    // The next frame begins to follow whatever it has read.
    if (this.#read.size) node.stage.wake();
    return !!finished;
  }

  /** Whether the function would now draw something else. Call it on each frame. */
  isStale(): boolean {
    const { current } = this.#node.stage.signals;
    if (this.#read.has('time')) keepPlaying(this.#node);
    return [...this.#read].some(([name, value]) => !equal(current[name], value));
  }
}

/** Asks for the next frame while the clock runs. It does so without WebGL too, for a source whose twin can move. */
export function keepPlaying(node: PictureNode): void {
  const { stage } = node;
  node.markMoving();
  if (stage.clock.running && stage.isWatched) stage.wake();
}
