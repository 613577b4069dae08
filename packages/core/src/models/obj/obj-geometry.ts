import { finishGeometry, indexArrayFor, TRIANGLES } from '../geometry.js';
import type { Job } from '../job.js';
import type { ModelGeometry } from '../model.js';
import { concaveTriangles, faceNormal, type Face } from './faces.js';
import { lightOf } from './mtl.js';
import { ABSENT, type Batch, type ObjData } from './parse-obj.js';

const FACES_BETWEEN_BREATHS = 16384;

/** Calls `visit` with each face of `batch`, and the place of its first corner in `batch.corners`. */
async function forEachFace(data: ObjData, batch: Batch, job: Job, visit: (face: Face, first: number) => void) {
  const { sizes, corners, vertices } = batch;
  const face: Face = { points: [], count: 0 };
  for (let i = 0, first = 0; i < sizes.length; i++, first += face.count) {
    face.count = sizes.at(i);
    for (let corner = 0; corner < face.count; corner++) {
      const position = vertices.triples.at(3 * corners.at(first + corner));
      for (let k = 0; k < 3; k++) face.points[3 * corner + k] = data.positions.at(3 * position + k);
    }
    visit(face, first);
    if (i % FACES_BETWEEN_BREATHS === 0) await job.breathe();
  }
}

/** For each entry of `data.smoothed`, the sum of the normals of the faces around it, across materials too. */
async function smoothNormals(data: ObjData, job: Job): Promise<Float64Array> {
  const sums = new Float64Array(3 * data.smoothed.size);
  const normal = [0, 0, 0];
  for (const batch of sums.length ? data.batches.values() : []) {
    await forEachFace(data, batch, job, (face, first) => {
      faceNormal(normal, face);
      for (let corner = first; corner < first + face.count; corner++) {
        const entry = ABSENT - 1 - batch.vertices.triples.at(3 * batch.corners.at(corner) + 2);
        for (let k = 0; entry >= 0 && k < 3; k++) (sums[3 * entry + k] as number) += normal[k] as number;
      }
    });
  }
  return sums;
}

async function indicesOf(data: ObjData, batch: Batch, job: Job): Promise<Uint16Array | Uint32Array> {
  const { corners, sizes } = batch;
  const Indices = indexArrayFor(batch.vertices.size);
  if (batch.mode !== TRIANGLES || corners.length === 3 * sizes.length) {
    return new Indices(corners.values.subarray(0, corners.length));
  }
  const indices = new Indices(3 * (corners.length - 2 * sizes.length));
  let at = 0;
  await forEachFace(data, batch, job, (face, first) => {
    const triangles = face.count > 3 ? concaveTriangles(face) : undefined;
    for (let i = 0; i < 3 * (face.count - 2); i++) {
      // Earcut leaves out corners that add no area. Their triangles stay, empty, so an n-gon always makes n - 2.
      const corner = triangles ? (triangles[i] ?? 0) : i % 3 && Math.floor(i / 3) + (i % 3);
      indices[at++] = corners.at(first + corner);
    }
  });
  return indices;
}

/** Returns the function that turns a batch into arrays ready for upload. */
export async function geometryBuilder(data: ObjData, job: Job): Promise<(batch: Batch) => Promise<ModelGeometry>> {
  const smooth = await smoothNormals(data, job);
  const fullColor = data.colors.values.some((level) => level > 2) ? 255 : 1;

  return async (batch) => {
    const { triples, size: count } = batch.vertices;
    const positions = new Float32Array(3 * count);
    let uvs: Float32Array | undefined;
    let colors: Float32Array | undefined;
    let normals: Float32Array | undefined;
    for (let i = 0; i < count; i++) {
      const position = 3 * triples.at(3 * i);
      const uv = triples.at(3 * i + 1);
      const normal = triples.at(3 * i + 2);
      for (let k = 0; k < 3; k++) positions[3 * i + k] = data.positions.at(position + k);
      if (uv !== ABSENT && data.uvs.length) {
        uvs ??= new Float32Array(2 * count);
        uvs[2 * i] = data.uvs.at(2 * uv);
        // OBJ counts from the bottom of an image.
        uvs[2 * i + 1] = 1 - data.uvs.at(2 * uv + 1);
      }
      if (position < data.colors.length && !Number.isNaN(data.colors.at(position))) {
        colors ??= new Float32Array(4 * count).fill(1);
        for (let k = 0; k < 3; k++) colors[4 * i + k] = lightOf(data.colors.at(position + k) / fullColor);
      }
      if (normal < ABSENT || (normal > ABSENT && data.normals.length)) {
        const from = normal < ABSENT ? smooth : data.normals.values;
        const at = 3 * (normal < ABSENT ? ABSENT - 1 - normal : normal);
        const length = Math.sqrt(
          (from[at] as number) ** 2 + (from[at + 1] as number) ** 2 + (from[at + 2] as number) ** 2,
        );
        // Where every normal is zero, there are none, and the faces are shaded flat.
        if (!length) continue;
        normals ??= new Float32Array(3 * count);
        for (let k = 0; k < 3; k++) normals[3 * i + k] = (from[at + k] as number) / length;
      }
    }
    const indices = await indicesOf(data, batch, job);
    await job.breathe();
    return finishGeometry({ mode: batch.mode, positions, indices, normals, uvs, colors });
  };
}
