import { concealTwins } from '../tree/stand-in.js';
import { firstSource } from '../tree/tree.js';
import type { Stage } from './stage.js';

export type CanvasState = 'loading' | 'ready' | 'fallback';

/** The size of a canvas whose source has not told its own. */
export const DEFAULT_SIZE = [600, 300] as const;

/** The parts of a canvas's DOM that must change in the task that draws, and cannot wait for a React render. */
export class Facade {
  readonly root: HTMLElement;
  /** Holds the stand-in and the canvas. */
  readonly picture: HTMLElement;
  /** Holds the twins. */
  readonly standIn: HTMLElement;
  covered = false;
  state?: CanvasState;
  readonly #stage: Stage;
  /** Gives the root its size where CSS does not. */
  readonly #sizer: Element;
  /** Holds the `fallback` prop. */
  readonly #fallback: HTMLElement;
  #wasReady = false;

  constructor(stage: Stage, root: HTMLElement) {
    this.#stage = stage;
    this.root = root;
    [this.#sizer, this.picture, this.#fallback] = root.children as unknown as [Element, HTMLElement, HTMLElement];
    this.standIn = this.picture.firstElementChild as HTMLElement;
    this.setState('loading');
  }

  setState(state: CanvasState): void {
    if (this.state === state) return;
    this.state = this.root.dataset.state = state;
    if (state !== 'ready' || this.#wasReady) return;
    this.#wasReady = true;
    this.#stage.root.emit('onReady');
  }

  /** A covered stand-in would still be painted, and under `display: none` its lazy images would never load. */
  cover(covered: boolean): void {
    this.covered = covered;
    this.standIn.style.opacity = covered ? '0' : '';
    this.#fallback.style.visibility = covered ? 'hidden' : '';
    if (!covered) concealTwins(this.#stage.root.children);
  }

  /** Follows the tree, after each of its updates. */
  update(): void {
    const { root } = this.#stage;
    if (!this.covered) concealTwins(root.children);

    const source = firstSource(root.children);
    const { width: declaredWidth, height: declaredHeight } = source?.props ?? {};
    const [width, height] =
      declaredWidth && declaredHeight ? [declaredWidth, declaredHeight] : (source?.naturalSize ?? []);
    const viewBox = `0 0 ${width} ${height}`;
    if (!width || viewBox === this.#sizer.getAttribute('viewBox')) return;
    for (const [name, value] of Object.entries({ width, height, viewBox })) this.#sizer.setAttribute(name, `${value}`);
  }
}
