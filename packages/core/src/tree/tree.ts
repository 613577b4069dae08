import { windowOf, type Cleanup } from '../events.js';
import type { PictureNode } from './node.js';
import { isUnfinished } from './status.js';

/** Marks the hidden element that holds the picture of a prop. Its value is the name of the prop. */
export const SLOT_ATTRIBUTE = 'data-undula-slot';

/** Arranges the attached nodes as their twins stand in the document. */
export class PictureTree {
  /** Every node under the root, in document order. */
  nodes: PictureNode[] = [];
  readonly #byElement = new Map<Element, PictureNode>();
  readonly #onChange: () => void;
  #observer?: MutationObserver;
  #stale = true;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  add(node: PictureNode): void {
    this.#byElement.set(node.element, node);
    this.#changed();
  }

  remove(node: PictureNode): void {
    if (this.#byElement.get(node.element) === node) this.#byElement.delete(node.element);
    this.#changed();
  }

  readonly #changed = (): void => {
    this.#stale = true;
    this.#onChange();
  };

  /** A keyed reorder of memoised children runs no effect, so only the document shows it. */
  watch(stack: HTMLElement): Cleanup {
    const observer = (this.#observer = new (windowOf(stack).MutationObserver)(this.#changed));
    observer.observe(stack, { childList: true, subtree: true });
    return () => observer.disconnect();
  }

  /** Links the nodes to each other if anything has moved, and returns whether it had. */
  arrange(root: PictureNode): boolean {
    if (!this.#observer?.takeRecords().length && !this.#stale) return false;
    this.#stale = false;
    this.nodes = [];
    this.#adoptChildren(root);
    return true;
  }

  #adoptChildren(node: PictureNode): void {
    node.slots = {};
    this.#collect(node.element, node, (node.children = []));
  }

  #collect(element: Element, parent: PictureNode, list: PictureNode[]): void {
    for (const child of element.children) {
      const node = this.#byElement.get(child);
      const slot = child.getAttribute(SLOT_ATTRIBUTE);
      if (node) {
        node.parent = parent;
        list.push(node);
        this.nodes.push(node);
        this.#adoptChildren(node);
      } else {
        this.#collect(child, parent, slot ? (parent.slots[slot] = []) : list);
      }
    }
  }
}

/** The first source that is part of the picture itself and not of a prop, such as a mask. */
export function firstSource(nodes: readonly PictureNode[]): PictureNode | undefined {
  for (const node of nodes) {
    const source = node.naturalSize || isUnfinished(node) ? node : firstSource(node.children);
    if (source) return source;
  }
  return undefined;
}
