import { clamp, type Box, type Point } from '../../../../core/src/index.js';

/** Cells that a wave crosses in one step. The scheme is stable up to 0.86. */
export const COURANT = 0.7;
/** The most stirs that one frame takes. More wait for the next. */
export const MAX_STIRS = 8;

const CELL_LENGTHS = 2;
/** A larger picture gets larger cells. */
const MAX_CELLS = 130_000;
/** The most steps that may be due, which bounds the work of one frame. */
const MAX_DUE = 256;
const MAX_WAITING = 8 * MAX_STIRS;
/** Waves shrink by e to this power over their `duration`. */
const DECAY = 2.5;
/** The last share of the `duration`, over which what is left of them is faded out. */
const FADE_SHARE = 0.3;

/** The width of a cell in lengths. It does not depend on the pixel ratio, and so neither do the waves. */
export const cellOf = ({ width, height }: Box): number =>
  Math.max(CELL_LENGTHS, Math.sqrt((width * height) / MAX_CELLS));

/** Something that has moved through the water, or fallen into it if it went nowhere. */
export interface Stir {
  from: Point;
  to: Point;
  strength: number;
  /** As a share of the `radius` prop. */
  size: number;
}

/** The timing of a simulation whose heights are on the GPU: which steps are due, and what stirs them. */
export class Pool {
  /** The stirs of this frame, as vec4s of `from` and `to`, and vec2s of `strength` and `size`. */
  readonly paths = new Float32Array(4 * MAX_STIRS);
  readonly forces = new Float32Array(2 * MAX_STIRS);
  count = 0;
  /** The steps that are due. Once they are taken, this is how far the picture is into the next. */
  due = 0;
  /** What each step multiplies the waves by. */
  damping = 1;
  /** Whether the first of this frame's steps starts from flat water. */
  startsFlat = false;
  #isFlat = true;
  /** The share of the `duration` until it is calm. */
  #left = 0;
  readonly #waiting: Stir[] = [];

  get isCalm(): boolean {
    return this.#left <= 0;
  }

  /** Falls to 0 as it calms, so that the last ripple does not vanish at once. */
  get visibility(): number {
    return this.#isFlat ? 0 : clamp(this.#left / FADE_SHARE, 0, 1);
  }

  stir(stir: Stir): void {
    const last = this.#waiting.at(-1);
    // A mouse can report many times for each frame.
    if (last && last.from !== last.to && last.to === stir.from && this.#waiting.length >= MAX_STIRS / 2)
      last.to = stir.to;
    else if (this.#waiting.length < MAX_WAITING) this.#waiting.push(stir);
    this.#left = 1;
  }

  calm(): void {
    this.#left = this.due = this.#waiting.length = 0;
    this.#isFlat = true;
  }

  /** Lets `seconds` pass, for waves that cross `cellsPerSecond` and last for `duration`. */
  advance(seconds: number, cellsPerSecond: number, duration: number): void {
    const stepsPerSecond = cellsPerSecond / COURANT;
    this.due = Math.min(this.due + seconds * stepsPerSecond, MAX_DUE);
    this.damping = Math.exp(-DECAY / (duration * stepsPerSecond));
    // The time counts from when a stir reaches the water, which a slow frame must not skip.
    if (this.#waiting.length) this.#left = 1;
    else this.#left -= seconds / duration;
    if (this.isCalm) this.calm();
  }

  /** Returns how many steps to run now, and loads the stirs for the first of them. */
  takeSteps(): number {
    const steps = Math.floor(this.due + 1e-6);
    this.due -= steps;
    const stirs = this.#waiting.splice(0, steps && MAX_STIRS);
    this.count = stirs.length;
    this.startsFlat = this.#isFlat;
    this.#isFlat &&= !steps;
    stirs.forEach(({ from, to, strength, size }, index) => {
      this.paths.set([...from, ...to], 4 * index);
      this.forces.set([strength, size], 2 * index);
    });
    return steps;
  }
}
