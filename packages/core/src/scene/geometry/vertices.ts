import { Problem } from '../../errors.js';
import { boundsOf, drawnCount, fillInNormals, TRIANGLES, trianglesIn } from '../../models/geometry.js';
import { MAX_TRIANGLES } from '../../models/limits.js';
import type { DrawMode } from '../../models/model.js';
import { isList } from '../../props/equal.js';
import type { Geometry } from './geometry.js';

/** Numbers in one flat list, or a short list for each vertex. */
export type VertexData = ArrayLike<number> | readonly ArrayLike<number>[];

export interface Vertices {
  readonly mode: DrawMode;
  readonly positions?: VertexData;
  readonly indices?: VertexData;
  readonly normals?: VertexData;
  readonly uvs?: VertexData;
  readonly colors?: VertexData;
}

const invalid = (reason: string) => new Problem('invalid-prop', reason);

/** Packs `size` numbers for each vertex. Where a vertex gives one fewer, `padding` is its last. */
function pack(name: string, data: VertexData, size: number, count?: number, padding?: number): Float32Array {
  if (!isList(data)) throw invalid(`${name} must be an array`);
  const isNested = isList(data[0]);
  const given = !isNested && padding !== undefined && data.length === (size - 1) * (count ?? NaN) ? size - 1 : size;
  const vertices = isNested ? data.length : data.length / given;
  if (vertices % 1) throw invalid(`${name} has ${data.length} numbers, but needs ${size} for each vertex`);
  if (vertices !== (count ?? vertices)) throw invalid(`${name} is for ${vertices} vertices, but there are ${count}`);

  const packed = new Float32Array(vertices * size);
  for (let at = 0; at < packed.length; at++) {
    const vertex = Math.floor(at / size);
    const part = at % size;
    const flat = part < given ? data[vertex * given + part] : undefined;
    const value =
      (isNested ? (data[vertex] as ArrayLike<number> | undefined)?.[part] : flat) ??
      (part === size - 1 ? padding : NaN);
    packed[at] = value as number;
    if (!Number.isFinite(packed[at])) throw invalid(`${name} lacks a finite number at vertex ${vertex}`);
  }
  return packed;
}

function packIndices(data: VertexData, count: number): Uint32Array {
  if (!isList(data)) throw invalid('indices must be an array');
  const flat = (Array.isArray(data) ? data.flat() : data) as ArrayLike<number>;
  return Uint32Array.from(flat, (index) => {
    if (Number.isInteger(index) && index >= 0 && index < count) return index;
    throw invalid(`indices holds ${index}, but there are ${count} vertices`);
  });
}

/** With no coordinates of its own, a mesh wears its picture as if it were projected along z. */
function projectedUvs({ positions, bounds: { min, max } }: Geometry): Float32Array {
  const uvs = new Float32Array((positions.length / 3) * 2);
  for (let vertex = 0; 2 * vertex < uvs.length; vertex++) {
    uvs[2 * vertex] = (positions[3 * vertex]! - min[0]) / (max[0] - min[0] || 1);
    uvs[2 * vertex + 1] = (max[1] - positions[3 * vertex + 1]!) / (max[1] - min[1] || 1);
  }
  return uvs;
}

/** Checks and packs a user's vertices. Throws a Problem that names the prop at fault. */
export function geometryOfVertices(vertices: Vertices, needsNormals: boolean): Geometry {
  const { mode, indices, normals, uvs, colors } = vertices;
  const positions = pack('positions', vertices.positions ?? [], 3, undefined, 0);
  const count = positions.length / 3;
  const bare = { mode, positions, indices: indices && packIndices(indices, count), bounds: boundsOf({ positions }) };
  if ((trianglesIn(mode, drawnCount(bare)) || drawnCount(bare)) > MAX_TRIANGLES) {
    throw new Problem('limit-exceeded', `it has more than the limit of ${MAX_TRIANGLES} triangles`);
  }
  const smooths = needsNormals && mode >= TRIANGLES;
  const given = normals ? pack('normals', normals, 3, count) : smooths ? new Float32Array(3 * count) : undefined;
  return {
    ...bare,
    normals: given && fillInNormals(bare, given),
    uvs: uvs ? pack('uvs', uvs, 2, count) : projectedUvs(bare),
    colors: colors && pack('colors', colors, 4, count, 1),
    srgbColors: true,
  };
}
