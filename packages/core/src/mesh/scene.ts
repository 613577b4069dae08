import { flatten } from '../plan/fuse.js';
import type { Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { cameraDefinition, type CameraSchema } from './camera.js';
import { sceneOf } from './scene-of.js';

export const sceneDefinition: Definition<Record<never, never>> = {
  name: 'Scene',
  role: 'scene',
  props: {},
  // One sheet sorts its own cells. Only several need a depth buffer.
  create: () => ({ plan: ({ input }) => (input.length > 1 ? [flatten(input, { depth: true })] : input) }),
};

/** The last camera of `scene`. */
export function cameraOf(scene: PictureNode): PictureNode<CameraSchema> | undefined {
  const isIt = (node: PictureNode) => node.definition === cameraDefinition && sceneOf(node) === scene;
  return scene.stage.tree.nodes.findLast(isIt) as PictureNode<CameraSchema> | undefined;
}
