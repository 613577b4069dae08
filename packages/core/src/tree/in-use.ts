import type { PictureNode } from './node.js';
import { isEnabled } from './stand-in.js';

/** A disabled filter passes on its children, and has no use for the pictures in its props. */
function isReached(node: PictureNode): boolean {
  const { parent } = node;
  return !parent || ((parent.children.includes(node) || isEnabled(parent.props)) && isReached(parent));
}

/** Whether a node is part of the picture, or will be once it has loaded. */
export const isInUse = (node: PictureNode): boolean => isEnabled(node.props) && isReached(node);
