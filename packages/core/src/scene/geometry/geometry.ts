import { drawnCount, forEachTriangle, TRIANGLES } from '../../models/geometry.js';
import type { ModelGeometry } from '../../models/model.js';

export interface Geometry extends Omit<ModelGeometry, 'triangleCount'> {
  /** Rises when its arrays are replaced. */
  readonly version?: number;
  /** GLSL that changes the vertex's `position` and `normal` by the instance's `form`. */
  readonly deform?: string;
  /** Its colours are sRGB, and blend as a CSS gradient does. */
  readonly srgbColors?: boolean;
  /** That of a ball about the middle of its bounds that holds it, where its corners are empty. */
  readonly radius?: number;
  /** The same shape with fewer triangles, which looks no different up to a radius of `coarserUpTo` pixels. */
  readonly coarser?: Geometry;
  readonly coarserUpTo?: number;
}

/** The sides of its triangles, as pairs of vertices. */
export function edgesOf(geometry: Geometry): Uint32Array {
  const edges = new Uint32Array(drawnCount(geometry) * (geometry.mode === TRIANGLES ? 2 : 6));
  let length = 0;
  forEachTriangle(geometry, (a, b, c) => {
    edges.set([a, b, b, c, c, a], length);
    length += 6;
  });
  return edges.subarray(0, length);
}
