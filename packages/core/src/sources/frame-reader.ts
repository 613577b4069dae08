import { Reads } from '../props/reads.js';
import type { Frame } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';

/** Hands the frame to a function that draws, and tells when something that it read has changed. */
export class FrameReader {
  readonly #node: PictureNode;
  readonly #reads: Reads;

  constructor(node: PictureNode) {
    this.#node = node;
    this.#reads = new Reads(node.stage.frame);
  }

  /** Runs `draw`, and reports what it throws. Returns whether it came to its end. */
  run(draw: (frame: Frame) => void): boolean {
    const node = this.#node;
    const finished = node.guard(() => (this.#reads.run(draw), true));
    // The next frame begins to follow the clock.
    if (this.#reads.readsTime) node.stage.wake();
    return !!finished;
  }

  /** Whether the function would now draw something else. Call it on each frame. */
  isStale(): boolean {
    if (this.#reads.readsTime) keepPlaying(this.#node);
    return this.#reads.areStale;
  }
}

/** Asks for the next frame while the clock runs. It does so without WebGL too, for a source whose twin can move. */
export function keepPlaying(node: PictureNode): void {
  const { stage } = node;
  node.markMoving();
  if (stage.clock.running && stage.isWatched) stage.wake();
}
