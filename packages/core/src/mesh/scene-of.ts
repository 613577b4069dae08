import type { PictureNode } from '../tree/node.js';

/** The scene or group that `node` stands in. The picture that a mesh wears is in none. */
export function sceneOf({ parent }: PictureNode): PictureNode | undefined {
  if (!parent || parent.definition.role === 'mesh') return undefined;
  return parent.definition.role === 'scene' ? parent : sceneOf(parent);
}
