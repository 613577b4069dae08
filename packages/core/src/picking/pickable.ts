import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { pointOf } from '../page/pointer.js';
import type { Stage } from '../page/stage.js';
import type { Point } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';
import { hitPath, type Hit, type HitPath, type HitTest } from './hits.js';
import { isOnPicture } from './on-picture.js';

/** The pointer props of shapes, meshes and their groups. */
export interface PointerProps {
  /** Comes back in each hit, so that one handler can serve many. */
  name?: string;
  /** With `none`, the pointer reaches what is behind it. */
  pointerEvents?: 'auto' | 'none';
  /** Runs for a click or a tap on it, unless something inside it has an `onClick` too. */
  onClick?(hit: Hit, event: MouseEvent): void;
  /** Runs as the pointer moves over it, unless something inside it has an `onPointerMove` too. */
  onPointerMove?(hit: Hit, event: PointerEvent): void;
  /** Runs when it comes under the pointer, whichever of the two has moved. */
  onPointerEnter?(hit: Hit, event: PointerEvent): void;
  /** Runs when it is no longer under the pointer, with the last hit on it. */
  onPointerLeave?(hit: Hit, event: PointerEvent): void;
}

/** A press that travels farther, in CSS pixels, is a drag, and the click that ends it is not passed on. */
const CLICK_SLOP = 8;
const HOVER_HANDLERS = ['onPointerMove', 'onPointerEnter', 'onPointerLeave'];

/** Turns the pointer events of one canvas into calls of its nodes' handlers. */
class Picker {
  readonly tests = new Map<PictureNode, HitTest>();
  readonly stop: Cleanup;
  readonly #stage: Stage;
  #hovered: HitPath = new Map();
  /** `point` is absent once the pointer has left. */
  #pointer?: { event: PointerEvent; point?: Point };
  #moved = false;
  #stale = false;
  #busy = false;

  constructor(stage: Stage) {
    this.#stage = stage;
    const { root } = stage.facade;
    let press: PointerEvent | undefined;
    this.stop = allOf(
      listen<PointerEvent>(root, 'pointerover pointermove pointerdown pointerleave', (event) => {
        if (event.type === 'pointerdown') press = event;
        this.#pointer = { event, point: event.type === 'pointerleave' ? undefined : this.#pointOf(event) };
        this.#moved ||= event.type === 'pointermove';
        void this.#followPointer();
      }),
      listen(windowOf(root), 'scroll', this.#onScroll, { capture: true }),
      listen<MouseEvent>(root, 'click', (event) => {
        const travel = press ? Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) : 0;
        press = undefined;
        if (travel > CLICK_SLOP) return;
        void this.#pick(this.#pointOf(event), ['onClick']).then((path) => tellInnermost(path, 'onClick', event));
      }),
    );
  }

  /** Looks again under a pointer that rests on the picture. */
  recheck(): void {
    // Every node asks on every frame, and one look serves them all.
    if (this.#pointer?.point && !this.#stale) void this.#followPointer();
  }

  /** A scroll moves the picture under a resting pointer, and browsers send no `pointermove` for that. */
  readonly #onScroll = (): void => {
    if (!this.#pointer?.point) return;
    this.#pointer.point = this.#pointInPicture(this.#pointer.event);
    void this.#followPointer();
  };

  #pointOf(event: MouseEvent): Point | undefined {
    return isOnPicture(event, this.#stage.facade) ? this.#pointInPicture(event) : undefined;
  }

  #pointInPicture(event: MouseEvent): Point | undefined {
    const point = pointOf(event, this.#stage.facade.picture);
    return point.every((share) => share >= 0 && share <= 1) ? point : undefined;
  }

  async #pick(point: Point | undefined, handlers: string[]): Promise<HitPath> {
    const { root, tree } = this.#stage;
    try {
      const isWanted = point && tree.nodes.some(({ props }) => handlers.some((name) => props[name]));
      if (isWanted) return await hitPath(root, point, this.tests);
    } catch (thrown) {
      root.report(thrown);
    }
    return new Map();
  }

  /** One test runs at a time, so moves that come during a slow one are answered together, and in order. */
  async #followPointer(): Promise<void> {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    // A frame's props are all resolved by then.
    await Promise.resolve();
    while (this.#stale && this.#pointer) {
      const { event, point } = this.#pointer;
      const moved = this.#moved;
      this.#stale = this.#moved = false;
      const before = this.#hovered;
      const now = (this.#hovered = await this.#pick(point, HOVER_HANDLERS));
      for (const [node, hit] of before) if (node.attached && !now.has(node)) node.emit('onPointerLeave', hit, event);
      for (const [node, hit] of [...now].reverse()) if (!before.has(node)) node.emit('onPointerEnter', hit, event);
      if (moved) tellInnermost(now, 'onPointerMove', event);
    }
    this.#busy = false;
  }
}

function tellInnermost(path: HitPath, handler: string, event: Event): void {
  for (const [node, hit] of path) if (node.attached && node.props[handler]) return node.emit(handler, hit, event);
}

const pickers = /* @__PURE__ */ new WeakMap<Stage, Picker>();

/** The part of a behaviour that lets the pointer find `node`. Call `start` and `update` from the behaviour's own. */
export function pickable(node: PictureNode, test: HitTest): { start(): Cleanup; update(): void } {
  const { stage } = node;
  let picker: Picker | undefined;
  return {
    start() {
      const shared = (picker = pickers.get(stage) ?? new Picker(stage));
      pickers.set(stage, shared);
      shared.tests.set(node, test);
      return () => {
        shared.tests.delete(node);
        if (shared.tests.size) return shared.recheck();
        shared.stop();
        pickers.delete(stage);
      };
    },
    update: () => picker?.recheck(),
  };
}
