import { invalid } from './limits.js';
import type { Bounds, DrawMode, ModelGeometry } from './model.js';

export const POINTS = 0;
export const LINES = 1;
export const TRIANGLES = 4;

export const IDENTITY = /* @__PURE__ */ new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);

/** WebGL2 always takes this 16-bit index to mean the end of a strip. */
const RESTART_INDEX = 0xffff;

export type Vertices = Omit<ModelGeometry, 'bounds' | 'triangleCount'>;

/** The triangles that `count` vertices make. */
export const trianglesIn = (mode: DrawMode, count: number): number =>
  mode < TRIANGLES ? 0 : mode === TRIANGLES ? Math.floor(count / 3) : Math.max(count - 2, 0);

/** The narrowest array that can number so many vertices. */
export const indexArrayFor = (vertexCount: number): Uint16ArrayConstructor | Uint32ArrayConstructor =>
  vertexCount > RESTART_INDEX ? Uint32Array : Uint16Array;

export const drawnCount = ({ positions, indices }: Vertices): number => indices?.length ?? positions.length / 3;

/** The box around the vertices that are drawn, each moved by `matrix`. */
export function boundsOf(vertices: Pick<Vertices, 'positions' | 'indices'>, matrix: Float32Array = IDENTITY): Bounds {
  const { positions, indices } = vertices;
  const count = indices?.length ?? positions.length / 3;
  const min: [number, number, number] = [0, 0, 0];
  const max: [number, number, number] = [0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    const fromX = matrix[axis] as number;
    const fromY = matrix[axis + 4] as number;
    const fromZ = matrix[axis + 8] as number;
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < count; i++) {
      const at = 3 * (indices ? (indices[i] as number) : i);
      const value =
        fromX * (positions[at] as number) +
        fromY * (positions[at + 1] as number) +
        fromZ * (positions[at + 2] as number);
      if (value < least) least = value;
      if (value > most) most = value;
    }
    min[axis] = least + (matrix[axis + 12] as number);
    max[axis] = most + (matrix[axis + 12] as number);
  }
  return { min, max };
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
