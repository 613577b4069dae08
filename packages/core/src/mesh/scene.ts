import { mat4, vec3 } from 'gl-matrix';
import { flatten } from '../plan/fuse.js';
import type { Values } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';

/** The height of what the default camera sees at the origin, in scene units. */
export const VIEW_HEIGHT = 1.5;
export const VIEW_DISTANCE = 2;
const VIEW_FOV = (360 / Math.PI) * Math.atan(VIEW_HEIGHT / 2 / VIEW_DISTANCE);
/** The near and far planes lie this many times nearer and farther than the target. */
const DEPTH_RANGE = 100;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

const cameraProps = {
  /** The vertical field of view, in degrees. */
  fov: { type: 'angle', default: VIEW_FOV, min: 0.1, max: 179, range: [10, 120] },
  /** Where it stands. Scenes are right-handed, with y up. */
  position: { type: 'vector', default: [0, 0, VIEW_DISTANCE] },
  /** The point that it looks at. */
  target: { type: 'vector', default: [0, 0, 0] },
} as const;

export type CameraSchema = typeof cameraProps;
export type CameraValues = Values<CameraSchema>;

export const DEFAULT_CAMERA: CameraValues = { fov: VIEW_FOV, position: [0, 0, VIEW_DISTANCE], target: [0, 0, 0] };

export const cameraDefinition: Definition<CameraSchema> = {
  name: 'Camera',
  role: 'other',
  props: cameraProps,
  create: () => ({ plan: () => [] }),
};

export const sceneDefinition: Definition<Record<never, never>> = {
  name: 'Scene',
  role: 'other',
  props: {},
  // One sheet sorts its own cells. Only several need a depth buffer.
  create: () => ({ plan: ({ input }) => (input.length > 1 ? [flatten(input, { depth: true })] : input) }),
};

/** The scene that `node` stands in. The picture that a mesh wears is in none. */
export function sceneOf({ parent }: PictureNode): PictureNode | undefined {
  if (!parent || parent.definition.role === 'mesh') return undefined;
  return parent.definition === sceneDefinition ? parent : sceneOf(parent);
}

/** The last camera of `scene`. */
export function cameraOf(scene: PictureNode): PictureNode<CameraSchema> | undefined {
  const isIt = (node: PictureNode) => node.definition === cameraDefinition && sceneOf(node) === scene;
  return scene.stage.tree.nodes.findLast(isIt) as PictureNode<CameraSchema> | undefined;
}

const view = new Float32Array(16);

/** Writes the matrix from scene space to clip space. */
export function viewProjection(out: mat4, { fov, position, target }: CameraValues, aspect: number): mat4 {
  const distance = vec3.distance(position, target) || 1;
  // Straight down or up, y cannot be the top of the picture.
  const isVertical = position[0] === target[0] && position[2] === target[2];
  mat4.lookAt(view, position, target, isVertical ? [0, 0, Math.sign(target[1] - position[1])] : [0, 1, 0]);
  mat4.perspective(out, radians(fov), aspect, distance / DEPTH_RANGE, distance * DEPTH_RANGE);
  return mat4.multiply(out, out, view);
}
