import earcut from 'earcut';
import { checkLimit } from '../limits.js';

/** The corners of one face: `points` holds x, y and z for each of the first `count`. */
export interface Face {
  points: number[];
  count: number;
}

/** Writes the face's normal, as long as twice its area. Summing over a fan holds for concave and bent faces too. */
export function faceNormal(out: number[], { points, count }: Face): void {
  const from = (corner: number, axis: number) =>
    (points[3 * corner + (axis % 3)] as number) - (points[axis % 3] as number);
  for (let axis = 0; axis < 3; axis++) {
    let sum = 0;
    for (let i = 1; i < count - 1; i++) {
      sum += from(i, axis + 1) * from(i + 1, axis + 2) - from(i, axis + 2) * from(i + 1, axis + 1);
    }
    out[axis] = sum;
  }
}

const normal = [0, 0, 0];

/** The face seen along the axis nearest to its normal, from the side where it winds anticlockwise. */
function project(face: Face): number[] {
  faceNormal(normal, face);
  const [x, y, z] = normal.map(Math.abs) as [number, number, number];
  const axis = x > y && x > z ? 0 : y > z ? 1 : 2;
  const side = (normal[axis] as number) < 0 ? -1 : 1;
  const flat: number[] = [];
  for (let at = 0; at < 3 * face.count; at += 3) {
    flat.push(side * (face.points[at + ((axis + 1) % 3)] as number), face.points[at + ((axis + 2) % 3)] as number);
  }
  return flat;
}

/** Positive where the corners `a`, `b` and `c` wind anticlockwise. */
function winding(flat: number[], a: number, b: number, c: number): number {
  const from = (corner: number, axis: number) => (flat[2 * corner + axis] as number) - (flat[2 * a + axis] as number);
  return from(b, 0) * from(c, 1) - from(b, 1) * from(c, 0);
}

/**
 * Triangles that cover a concave face, wound as it is, by the numbers of its corners.
 * Gives nothing where a fan from the first corner covers it already.
 */
export function concaveTriangles(face: Face): number[] | undefined {
  const flat = project(face);
  let fanFolds = false;
  for (let i = 1; i < face.count - 1; i++) fanFolds ||= winding(flat, 0, i, i + 1) < 0;
  if (!fanFolds) return undefined;

  checkLimit('faceCorners', face.count);
  const triangles = earcut(flat);
  let area = 0;
  for (let i = 0; i < triangles.length; i += 3) {
    area += winding(flat, ...(triangles.slice(i, i + 3) as [number, number, number]));
  }
  return area < 0 ? triangles.reverse() : triangles;
}
