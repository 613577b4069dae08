import { mat4, vec3 } from 'gl-matrix';
import { VIEW_DISTANCE, VIEW_HEIGHT } from '../mesh/sheet-view.js';
import type { Vector } from '../props/schema.js';
import type { CameraValues } from './camera.js';

/** Where a camera stands, and how much it takes in. */
export interface Shot {
  readonly eye: Vector;
  readonly target: Vector;
  /** The tangent of half the vertical field of view. */
  readonly spread: number;
  readonly orthographic?: boolean;
}

export const ORIGIN: Vector = [0, 0, 0];

/** The shot that a sheet of the default size fills. */
export const SHEET_SHOT: Shot = { eye: [0, 0, VIEW_DISTANCE], target: ORIGIN, spread: VIEW_HEIGHT / 2 / VIEW_DISTANCE };

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const spreadOf = (fov: number): number => Math.tan(radians(fov) / 2);

/** The shot of a camera, which takes what its props leave open from `fallback`. */
export function shotOf(camera: Partial<CameraValues>, fallback: Shot): Shot {
  const { position: eye = fallback.eye, target = fallback.target, fov, span, orthographic } = camera;
  const spread = span ? span / 2 / (vec3.distance(eye, target) || 1) : fov ? spreadOf(fov) : fallback.spread;
  return { eye, target, spread, orthographic };
}

/** Writes the matrix from scene space to the camera's own. */
export function writeLookAt(out: Float32Array, { eye, target }: Shot): Float32Array {
  const ahead = vec3.normalize([], vec3.subtract([], target, eye));
  // Straight down or up, y cannot be the top of the picture.
  const up = Math.abs(ahead[1] as number) > 1 - 1e-9 ? [0, 0, ahead[1] as number] : [0, 1, 0];
  mat4.lookAt(out, ORIGIN, ahead, up);
  mat4.translate(out, out, vec3.negate([], eye));
  return out;
}
