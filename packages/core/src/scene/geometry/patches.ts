import { boundsOf, indexArrayFor, TRIANGLES } from '../../models/geometry.js';
import type { Vector } from '../../props/schema.js';
import { shared } from '../identity.js';
import type { Geometry } from './geometry.js';

/** A grid of cells, with `u` running to the right and `v` down as seen from the front. */
export interface Patch {
  readonly columns: number;
  readonly rows: number;
  /** Its top and bottom edges are points, where half of the triangles would have no area. */
  readonly hasPoles?: boolean;
  at(u: number, v: number): { position: Vector; normal: Vector; uv?: readonly [number, number] };
}

export function geometryOfPatches(patches: readonly Patch[]): Geometry {
  const sum = (count: (patch: Patch) => number) => patches.reduce((total, patch) => total + count(patch), 0);
  const vertices = sum(({ columns, rows }) => (columns + 1) * (rows + 1));
  const positions = new Float32Array(3 * vertices);
  const normals = new Float32Array(3 * vertices);
  const uvs = new Float32Array(2 * vertices);
  const indices = new (indexArrayFor(vertices))(sum(({ columns, rows }) => 6 * columns * rows));
  let vertex = 0;
  let corner = 0;
  const addTriangle = (...corners: number[]) => {
    indices.set(corners, corner);
    corner += 3;
  };
  for (const { columns, rows, hasPoles, at } of patches) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++, vertex++) {
        const { position, normal, uv = [column / columns, row / rows] } = at(column / columns, row / rows);
        positions.set(position, 3 * vertex);
        normals.set(normal, 3 * vertex);
        uvs.set(uv, 2 * vertex);
        if (row === rows || column === columns) continue;
        const below = vertex + columns + 1;
        if (row || !hasPoles) addTriangle(vertex, below, vertex + 1);
        if (row < rows - 1 || !hasPoles) addTriangle(vertex + 1, below, below + 1);
      }
    }
  }
  return {
    mode: TRIANGLES,
    positions,
    normals,
    uvs,
    indices: indices.subarray(0, corner),
    bounds: boundsOf({ positions }),
  };
}

/** A unit square that faces along z. */
export const planeGeometry = (segments: number): Geometry =>
  shared(`plane ${segments}`, () =>
    geometryOfPatches([
      { columns: segments, rows: segments, at: (u, v) => ({ position: [u - 0.5, 0.5 - v, 0], normal: [0, 0, 1] }) },
    ]),
  );
