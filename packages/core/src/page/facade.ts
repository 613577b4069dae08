import type { PictureNode } from '../tree/node.js';
import { firstSource } from '../tree/tree.js';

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
  state?: CanvasState;
  readonly #node: PictureNode;
  /** Gives the root its size where CSS does not. */
  readonly #sizer: Element;
  /** Holds the `fallback` prop. */
  readonly #fallback: HTMLElement;
  #wasReady?: boolean;

  constructor(node: PictureNode, root: HTMLElement) {
    this.#node = node;
    this.root = root;
    [this.#sizer, this.picture, this.#fallback] = root.children as unknown as [Element, HTMLElement, HTMLElement];
    this.standIn = this.picture.children[0] as HTMLElement;
    this.setState('loading');
  }

  setState(state: CanvasState): void {
    if (this.state === state) return;
    this.state = this.root.dataset.state = state;
    if (state !== 'ready' || this.#wasReady) return;
    this.#wasReady = true;
    this.#node.emit('onReady');
  }

  /** A covered stand-in would still be painted, and under `display: none` its lazy images would never load. */
  cover(covered: unknown): void {
    this.standIn.style.opacity = covered ? '0' : '';
    this.#fallback.style.visibility = covered ? 'hidden' : '';
  }

  /** Takes the shape of the first source. */
  resize(): void {
    const source = firstSource(this.#node.children);
    const { width: declaredWidth, height: declaredHeight } = source?.props ?? {};
    const [width, height] =
      declaredWidth && declaredHeight ? [declaredWidth, declaredHeight] : (source?.naturalSize ?? []);
    const viewBox = `0 0 ${width} ${height}`;
    if (!width || viewBox === this.#sizer.getAttribute('viewBox')) return;
    for (const [name, value] of Object.entries({ width, height, viewBox })) this.#sizer.setAttribute(name, `${value}`);
  }
}
