import { Problem } from '../errors.js';
import type { Vector } from '../props/schema.js';

const MAX_SEGMENTS = 1024;

export function checkSegments(segments: number): number {
  if (!(segments > MAX_SEGMENTS)) return Math.round(segments);
  throw new Problem('limit-exceeded', `segments is ${segments}, and the limit is ${MAX_SEGMENTS}`);
}

export const toVector = (given: number | Vector): Vector => (typeof given === 'number' ? [given, given, given] : given);

export const POSE_PROPS = {
  /** Where its origin is, in scene units. */
  position: { type: 'vector', range: [-2, 2] },
  /** Euler angles in degrees, in the order XYZ. */
  rotation: { type: 'vector', range: [-180, 180] },
  /** One factor, or one for each axis. */
  scale: { type: 'vector', range: [0, 4], parse: toVector },
} as const;

/** What every mesh takes besides its pose. */
export const LOOK_PROPS = {
  /** Multiplies the picture that it wears, or its own colours. */
  color: { type: 'color' },
  /** From 0 for unseen to 1, the default. */
  opacity: { type: 'number', min: 0, max: 1 },
  /** From 0 for a mirror to 1 for chalk. The default is 0.45, or a model's own. */
  roughness: { type: 'number', min: 0, max: 1 },
  /** 1 for bare metal, and 0 for anything else. The default is 0, or a model's own. */
  metalness: { type: 'number', min: 0, max: 1 },
  /** A picture of tangent-space normals, with green pointing up. */
  normalMap: { type: 'picture' },
  /** Where light is worked out: at each pixel (the default), at each vertex, on each flat facet, or nowhere. */
  shading: { type: 'enum', options: ['pixel', 'vertex', 'flat', 'unlit'] },
  /** Draws only the edges of the triangles. */
  wireframe: { type: 'boolean' },
} as const;
