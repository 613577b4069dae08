import { mat3, mat4, vec3 } from 'gl-matrix';
import { checkPositions, finishGeometry } from '../geometry.js';
import { invalid } from '../limits.js';
import type { ModelGeometry } from '../model.js';
import type { Unposed } from './primitives.js';
import { number, type Attributes } from './schema.js';
import type { Store } from './store.js';

/** The arrays that a pose changes. */
interface Posed {
  positions: Float32Array;
  normals?: Float32Array;
  tangents?: Float32Array;
}

export interface Pose {
  readonly targets: readonly Attributes[];
  readonly weights: readonly number[];
  /** For a skin: each joint's matrix from the mesh's space to the model's. */
  readonly joints?: readonly Float32Array[];
}

const MORPHED = [
  ['positions', 'POSITION', 3],
  ['normals', 'NORMAL', 3],
  ['tangents', 'TANGENT', 4],
] as const;

async function morph(store: Store, posed: Posed, target: Attributes, weight: number): Promise<void> {
  for (const [key, name, size] of MORPHED) {
    const values = posed[key];
    const accessor = target[name];
    if (!values || accessor === undefined) continue;
    const offsets = await store.floats(accessor);
    if (offsets.length !== posed.positions.length) throw invalid(`a morph target's ${name} has the wrong length`);
    store.reserve(offsets.byteLength);
    for (let from = 0, to = 0; from < offsets.length; to += size) {
      for (let k = 0; k < 3; k++) (values[to + k] as number) += weight * (offsets[from++] as number);
    }
  }
}

const vector = /* @__PURE__ */ new Float32Array(3);

/** Moves the three numbers at `offset` by a 4×4 matrix, or turns them by a 3×3 one and brings them to unit length. */
function transformAt(values: Float32Array | undefined, offset: number, matrix: Float32Array): void {
  if (!values) return;
  for (let k = 0; k < 3; k++) vector[k] = values[offset + k] as number;
  if (matrix.length === 16) vec3.transformMat4(vector, vector, matrix);
  else vec3.normalize(vector, vec3.transformMat3(vector, vector, matrix));
  for (let k = 0; k < 3; k++) values[offset + k] = vector[k] || 0;
}

/** With no `joints`, this only brings morphed normals and tangents back to unit length. */
function skin({ positions, normals, tangents }: Posed, { influences }: Unposed, joints: Pose['joints']): void {
  const blend = new Float32Array(16);
  const turn = new Float32Array(9);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    blend.fill(0);
    for (const set of joints ? influences : []) {
      for (let at = 4 * vertex; at < 4 * vertex + 4; at++) {
        if (!set.weights[at]) continue;
        const joint = joints?.[set.joints[at] as number];
        if (!joint) throw invalid(`a vertex follows joint ${set.joints[at]}, which its skin does not have`);
        mat4.multiplyScalarAndAdd(blend, blend, joint, set.weights[at] as number);
      }
    }
    // The weights' sum ends up in w, and dividing by that mends weights that do not add up to 1.
    if (!blend[15]) mat4.identity(blend);
    transformAt(positions, 3 * vertex, blend);
    transformAt(tangents, 4 * vertex, mat3.fromMat4(turn, blend) as Float32Array);
    mat3.normalFromMat4(turn, blend);
    transformAt(normals, 3 * vertex, turn);
  }
}

/** The geometry as it stands with no animation: morphed by its default weights, then carried by its joints. */
export async function applyPose(store: Store, unposed: Unposed, pose: Pose): Promise<ModelGeometry> {
  const { geometry } = unposed;
  const weights = pose.targets.map((_, i) => number(pose.weights[i], 0, 'a morph weight'));
  if (!pose.joints && !weights.some(Boolean)) return geometry;

  const copy = (values?: Float32Array) => (store.reserve(values?.byteLength ?? 0), values?.slice());
  const posed = {
    positions: copy(geometry.positions) as Float32Array,
    normals: copy(geometry.normals),
    tangents: copy(geometry.tangents),
  };
  for (const [i, weight] of weights.entries()) {
    if (weight) await morph(store, posed, pose.targets[i] as Attributes, weight);
    await store.job.breathe();
  }
  skin(posed, unposed, pose.joints);
  checkPositions(posed.positions);
  return finishGeometry({ ...geometry, ...posed });
}
