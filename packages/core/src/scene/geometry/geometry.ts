import { drawnCount, TRIANGLES } from '../../models/geometry.js';
import type { ModelGeometry } from '../../models/model.js';

const STRIP = 5;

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

/** Calls `visit` with the vertices of each triangle, anticlockwise. */
export function forEachTriangle(geometry: Geometry, visit: (a: number, b: number, c: number) => void): void {
  const { mode, indices } = geometry;
  const at = (corner: number) => indices?.[corner] ?? corner;
  for (let i = 0, count = drawnCount(geometry); i + 2 < count; i += mode === TRIANGLES ? 3 : 1) {
    if (mode === STRIP && i % 2) visit(at(i + 1), at(i), at(i + 2));
    else visit(at(mode > STRIP ? 0 : i), at(i + 1), at(i + 2));
  }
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
