import { mat4, vec3 } from 'gl-matrix';
import { radians } from '../angles.js';
import { VIEW_DISTANCE, VIEW_HEIGHT } from '../mesh/sheet-view.js';
import type { Vector } from '../props/schema.js';
import type { CameraValues } from './camera.js';

/** Where a camera stands, and how much it takes in. Its points may be a prop's own, so replace them and never write. */
export interface Shot {
  eye: Vector;
  target: Vector;
  /** The tangent of half the vertical field of view. */
  spread: number;
  orthographic?: boolean;
}

export const ORIGIN: Vector = [0, 0, 0];

/** The shot that a sheet of the default size fills. */
export const SHEET_SHOT: Readonly<Shot> = {
  eye: [0, 0, VIEW_DISTANCE],
  target: ORIGIN,
  spread: VIEW_HEIGHT / 2 / VIEW_DISTANCE,
};

export const spreadOf = (fov: number): number => Math.tan(radians(fov) / 2);

/** Writes the shot of a camera, which takes what its props leave open from `fallback`. */
export function shotOf(camera: Partial<CameraValues>, fallback: Shot, out = { ...fallback }): Shot {
  const { position: eye = fallback.eye, target = fallback.target, fov, span } = camera;
  out.eye = eye;
  out.target = target;
  out.spread = span ? span / 2 / (vec3.distance(eye, target) || 1) : fov ? spreadOf(fov) : fallback.spread;
  out.orthographic = camera.orthographic;
  return out;
}

const scratch = [0, 0, 0];
const up = [0, 0, 0];

/** Writes the matrix from scene space to the camera's own. */
export function writeLookAt(out: Float32Array, { eye, target }: Shot): Float32Array {
  const ahead = vec3.normalize(scratch, vec3.subtract(scratch, target, eye));
  // Straight down or up, y cannot be the top of the picture.
  const isSheer = Math.abs(ahead[1]!) > 1 - 1e-9;
  mat4.lookAt(out, ORIGIN, ahead, vec3.set(up, 0, +!isSheer, isSheer ? ahead[1]! : 0));
  mat4.translate(out, out, vec3.negate(scratch, eye));
  return out;
}
