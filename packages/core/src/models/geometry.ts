import { vec3 } from 'gl-matrix';
import { invalid } from './limits.js';
import type { Bounds, DrawMode, ModelGeometry } from './model.js';

export const POINTS = 0;
export const LINES = 1;
export const TRIANGLES = 4;
const STRIP = 5;

export const IDENTITY = /* @__PURE__ */ new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);

/** WebGL2 always takes this 16-bit index to mean the end of a strip. */
const RESTART_INDEX = 0xffff;

export type Vertices = Omit<ModelGeometry, 'bounds' | 'triangleCount'>;

type Corners = Pick<Vertices, 'positions' | 'indices'>;
type Faces = Corners & Pick<Vertices, 'mode'>;

/** The triangles that `count` vertices make. */
export const trianglesIn = (mode: DrawMode, count: number): number =>
  mode < TRIANGLES ? 0 : mode === TRIANGLES ? Math.floor(count / 3) : Math.max(count - 2, 0);

/** The narrowest array that can number so many vertices. */
export const indexArrayFor = (vertexCount: number): Uint16ArrayConstructor | Uint32ArrayConstructor =>
  vertexCount > RESTART_INDEX ? Uint32Array : Uint16Array;

export const drawnCount = ({ positions, indices }: Corners): number => indices?.length ?? positions.length / 3;

/** Calls `visit` with the vertices of each triangle, anticlockwise. */
export function forEachTriangle(geometry: Faces, visit: (a: number, b: number, c: number) => void): void {
  const { mode, indices } = geometry;
  const at = (corner: number) => indices?.[corner] ?? corner;
  for (let i = 0, count = drawnCount(geometry); i + 2 < count; i += mode === TRIANGLES ? 3 : 1) {
    if (mode === STRIP && i % 2) visit(at(i + 1), at(i), at(i + 2));
    else visit(at(mode > STRIP ? 0 : i), at(i + 1), at(i + 2));
  }
}

/** Gives each normal that has no length the mean of the faces that share it, by area. Returns `normals`. */
export function fillInNormals(faces: Faces, normals: Float32Array): Float32Array {
  if (faces.mode < TRIANGLES) return normals;
  const { positions } = faces;
  const read = (out: vec3, from: Float32Array, at: number) =>
    vec3.set(out, from[3 * at]!, from[3 * at + 1]!, from[3 * at + 2]!);
  const [corner, face, other] = [vec3.create(), vec3.create(), vec3.create()];
  let filled: Uint8Array | undefined;
  const lacks = (at: number) => filled?.[at] || !(normals[3 * at] || normals[3 * at + 1] || normals[3 * at + 2]);
  function addFace(at: number): void {
    if (!lacks(at)) return;
    (filled ??= new Uint8Array(normals.length / 3))[at] = 1;
    const length = vec3.length(vec3.add(other, read(other, normals, at), face));
    // Two faces that lie back to back would cancel.
    if (length < Infinity && length > 1e-4 * vec3.length(face))
      for (let k = 0; k < 3; k++) normals[3 * at + k] = other[k]!;
  }
  forEachTriangle(faces, (a, b, c) => {
    if (!lacks(a) && !lacks(b) && !lacks(c)) return;
    vec3.subtract(face, read(face, positions, b), read(corner, positions, a));
    vec3.cross(face, face, vec3.subtract(other, read(other, positions, c), corner));
    addFace(a);
    addFace(b);
    addFace(c);
  });
  filled?.forEach((isFilled, at) => isFilled && normals.set(vec3.normalize(other, read(other, normals, at)), 3 * at));
  return normals;
}

/** The box around the vertices that are drawn, each moved by the matrix `m`. */
export function boundsOf(vertices: Corners, m?: Float32Array): Bounds {
  const { positions, indices } = vertices;
  const count = drawnCount(vertices);
  let [left, bottom, back, right, top, front] = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (let i = 0; i < count; i++) {
    const at = 3 * (indices ? indices[i]! : i);
    let x = positions[at]!;
    let y = positions[at + 1]!;
    let z = positions[at + 2]!;
    if (m) {
      const movedX = m[0]! * x + m[4]! * y + m[8]! * z + m[12]!;
      const movedY = m[1]! * x + m[5]! * y + m[9]! * z + m[13]!;
      z = m[2]! * x + m[6]! * y + m[10]! * z + m[14]!;
      x = movedX;
      y = movedY;
    }
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < bottom) bottom = y;
    if (y > top) top = y;
    if (z < back) back = z;
    if (z > front) front = z;
  }
  return { min: [left, bottom, back], max: [right, top, front] };
}

export function areFinite(values: ArrayLike<number>): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** Adds what can be worked out from the vertices. */
export function finishGeometry(vertices: Vertices): ModelGeometry {
  // One normal of no length would turn every face around it black.
  if (vertices.normals) fillInNormals(vertices, vertices.normals);
  const triangleCount = trianglesIn(vertices.mode, drawnCount(vertices));
  return { ...vertices, bounds: boundsOf(vertices), triangleCount };
}

export function checkPositions(positions: Float32Array): Float32Array {
  if (!areFinite(positions)) throw invalid('a vertex is at a position that is not a finite number');
  return positions;
}
