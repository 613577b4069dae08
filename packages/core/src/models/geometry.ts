import { invalid } from './limits.js';
import type { Bounds, DrawMode, ModelGeometry } from './model.js';

export const POINTS = 0;
export const LINES = 1;
export const TRIANGLES = 4;

export const IDENTITY = /* @__PURE__ */ new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);

/** WebGL2 always takes this 16-bit index to mean the end of a strip. */
const RESTART_INDEX = 0xffff;

export type Vertices = Omit<ModelGeometry, 'bounds' | 'triangleCount'>;

type Corners = Pick<Vertices, 'positions' | 'indices'>;

/** The triangles that `count` vertices make. */
export const trianglesIn = (mode: DrawMode, count: number): number =>
  mode < TRIANGLES ? 0 : mode === TRIANGLES ? Math.floor(count / 3) : Math.max(count - 2, 0);

/** The narrowest array that can number so many vertices. */
export const indexArrayFor = (vertexCount: number): Uint16ArrayConstructor | Uint32ArrayConstructor =>
  vertexCount > RESTART_INDEX ? Uint32Array : Uint16Array;

export const drawnCount = ({ positions, indices }: Corners): number => indices?.length ?? positions.length / 3;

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
  const triangleCount = trianglesIn(vertices.mode, drawnCount(vertices));
  return { ...vertices, bounds: boundsOf(vertices), triangleCount };
}

export function checkPositions(positions: Float32Array): Float32Array {
  if (!areFinite(positions)) throw invalid('a vertex is at a position that is not a finite number');
  return positions;
}
