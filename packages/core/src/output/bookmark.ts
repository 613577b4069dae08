import { holdingsOf } from '../gl/holdings.js';
import { MediaTexture } from '../gl/media.js';
import type { Stage } from '../page/stage.js';
import { equal } from '../props/equal.js';
import type { PictureNode } from '../tree/node.js';

const structureOf = ({ shape, activity, adjusts, moving }: PictureNode) => [shape, activity, adjusts, moving];

const markOf = (node: PictureNode) => ({
  stamp: node.stamp,
  box: node.box,
  values: { ...node.values },
  structure: structureOf(node),
});

/**
 * How a canvas's nodes stood before a snapshot resized them. Afterwards, those that nothing else has changed count as
 * untouched, so a still screen is not drawn again and its filters keep their memory.
 */
export class Bookmark {
  readonly #stage: Stage;
  readonly #plan: Stage['plan'];
  readonly #nodes: PictureNode[];
  readonly #marks: Map<PictureNode, ReturnType<typeof markOf>>;
  /** The stamps after the last resize, of the nodes that it left with nothing more to do. */
  #stamps = new Map<PictureNode, number>();

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#plan = stage.plan;
    this.#nodes = stage.tree.nodes;
    this.#marks = new Map([stage.root, ...this.#nodes].map((node) => [node, markOf(node)]));
  }

  /** Call between a change of size and whatever else may follow it. */
  resized(): void {
    this.#stage.update(true);
    this.#stamps = new Map([...this.#marks.keys()].flatMap((node) => (node.refining ? [] : [[node, node.stamp]])));
  }

  /** Forgets the nodes that have changed of themselves since the last resize. */
  review(): void {
    this.#stage.update(true);
    for (const [node, stamp] of this.#stamps) if (node.stamp !== stamp) this.#marks.delete(node);
  }

  restore(): void {
    const stage = this.#stage;
    this.review();
    let untouched = 0;
    for (const [node, { stamp, box, values, structure }] of this.#marks) {
      if (node.refining || !equal([node.box, node.values, structureOf(node)], [box, values, structure])) continue;
      Object.assign(node, { stamp, box });
      untouched++;
    }
    if (stage.tree.nodes === this.#nodes && untouched > this.#nodes.length) stage.plan = this.#plan;

    // With no draw to come, the GPU would go on holding the sources at the snapshot's size.
    for (const held of holdingsOf(stage.screen.renderer)) {
      if (held instanceof MediaTexture && !stage.fallsBack) held.bind(false);
    }
  }
}
