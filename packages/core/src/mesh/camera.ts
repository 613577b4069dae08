import type { Values } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import { VIEW_DISTANCE, VIEW_HEIGHT } from './sheet-view.js';

const VIEW_FOV = (360 / Math.PI) * Math.atan(VIEW_HEIGHT / 2 / VIEW_DISTANCE);

const props = {
  /** The vertical field of view, in degrees. */
  fov: { type: 'angle', default: VIEW_FOV, min: 0.1, max: 179, range: [10, 120] },
  /** Where it stands. Scenes are right-handed, with y up. */
  position: { type: 'vector', default: [0, 0, VIEW_DISTANCE] },
  /** The point that it looks at. */
  target: { type: 'vector', default: [0, 0, 0] },
} as const;

export type CameraSchema = typeof props;
export type CameraValues = Values<CameraSchema>;

export const DEFAULT_CAMERA: CameraValues = { fov: VIEW_FOV, position: [0, 0, VIEW_DISTANCE], target: [0, 0, 0] };

export const cameraDefinition: Definition<CameraSchema> = {
  name: 'Camera',
  role: 'other',
  props,
  create: () => ({ plan: () => [] }),
};
