import type { Values } from '../props/schema.js';
import type { MemberDefinition } from './members.js';

const props = {
  /** The vertical field of view, in degrees. The default is 41.1 with a `position`, and 30 without. */
  fov: { type: 'angle', min: 0.1, max: 179, range: [10, 120] },
  /** Where it stands. Scenes are right-handed, with y up. Without it, the camera frames what is in the scene. */
  position: { type: 'vector' },
  /** The point that it looks at. The default is the origin, or the middle of what it frames. */
  target: { type: 'vector' },
  /** Shows things at the same size however far away they are. */
  orthographic: { type: 'boolean', default: false },
  /** The scene units from the bottom of the picture to its top, at the target. It takes the place of `fov`. */
  span: { type: 'number', min: 1e-9, range: [0.5, 10] },
} as const;

export type CameraSchema = typeof props;
export type CameraValues = Values<CameraSchema>;

export const cameraDefinition: MemberDefinition<CameraSchema> = {
  name: 'Camera',
  role: 'other',
  part: 'camera',
  props,
  create: (node) => ({ shape: () => node.values.orthographic, plan: () => [] }),
};
