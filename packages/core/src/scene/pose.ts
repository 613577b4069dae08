import { mat4 } from 'gl-matrix';
import { radians } from '../angles.js';
import type { POSE_PROPS } from '../mesh/mesh-props.js';
import type { Values } from '../props/schema.js';
import { ORIGIN } from './shot.js';

export type PoseSchema = typeof POSE_PROPS;
export type Pose = Partial<Values<PoseSchema>>;

/** Writes the matrix that scales, then turns, then moves. */
export function writePose(out: Float32Array, { position = ORIGIN, rotation, scale }: Pose): Float32Array {
  mat4.fromTranslation(out, position);
  if (rotation?.[0]) mat4.rotateX(out, out, radians(rotation[0]));
  if (rotation?.[1]) mat4.rotateY(out, out, radians(rotation[1]));
  if (rotation?.[2]) mat4.rotateZ(out, out, radians(rotation[2]));
  if (scale) mat4.scale(out, out, scale);
  return out;
}
