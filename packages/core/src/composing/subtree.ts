import type { PictureNode } from '../tree/node.js';
import { isLoading } from '../tree/status.js';

/** The shape of a transition's slide that waits for its turn, and is no part of the picture yet. */
export const HELD_BACK = 'held back';

/** `nodes` and every node under them that goes into their picture, the pictures in their props included. */
export function subtree(nodes: readonly PictureNode[] = []): PictureNode[] {
  const under = ({ children, slots }: PictureNode) => [...children, ...Object.values(slots).flat()];
  return nodes.flatMap((node) => [node, ...subtree(under(node).filter(({ shape }) => shape !== HELD_BACK))]);
}

/** Whether the node has nothing to show yet. One that has never been updated has not begun to load. */
export const hasNothingYet = (node: PictureNode): boolean => !node.stamp || isLoading(node);
