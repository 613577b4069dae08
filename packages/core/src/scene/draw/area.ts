import type { Extent } from '../extent.js';
import type { Rect, View } from '../view.js';

const scratch: Rect = [0, 0, 0, 0];

/** The part of a picture that a scene draws on. */
export class Area {
  readonly #rect: Rect = [0, 0, 0, 0];
  /** In pixels from the bottom left, as of the last `measure`. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  clear(): void {
    this.#rect.fill(1, 0, 2).fill(-1, 2);
  }

  add(rect: Readonly<Rect>): void {
    const own = this.#rect;
    for (let axis = 0; axis < 2; axis++) {
      own[axis] = Math.min(own[axis]!, rect[axis]!);
      own[axis + 2] = Math.max(own[axis + 2]!, rect[axis + 2]!);
    }
  }

  /** Adds as much of a ball, and of `margin` pixels around it, as is in view. */
  addBall(ball: Extent, view: View, margin = 0): void {
    if (view.writeRect(scratch, ball, margin)) this.add(scratch);
  }

  /** Returns whether it holds any pixel. */
  measure({ width, height }: View): boolean {
    const rect = this.#rect;
    this.x = Math.floor(((rect[0] + 1) * width) / 2);
    this.y = Math.floor(((rect[1] + 1) * height) / 2);
    this.width = Math.ceil(((rect[2] + 1) * width) / 2) - this.x;
    this.height = Math.ceil(((rect[3] + 1) * height) / 2) - this.y;
    return this.width > 0 && this.height > 0;
  }
}
