import type { PictureNode } from '../tree/node.js';

/** `nodes` and every node under them, the pictures in their props included. */
export function subtree(nodes: readonly PictureNode[] = []): PictureNode[] {
  return nodes.flatMap((node) => [node, ...subtree([...node.children, ...Object.values(node.slots).flat()])]);
}

/** Whether the node has nothing to show yet. One that has never been updated has not begun to load. */
export const isLoading = ({ stamp, status, activity }: PictureNode): boolean =>
  !stamp || (status === 'loading' && activity !== 'off');

export const hasFailed = ({ status, activity }: PictureNode): boolean =>
  activity === 'broken' || (activity !== 'off' && (status === 'failed' || status === 'blocked'));
