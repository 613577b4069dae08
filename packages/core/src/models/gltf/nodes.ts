import { mat4 } from 'gl-matrix';
import { IDENTITY } from '../geometry.js';
import { invalid } from '../limits.js';
import { itemOf, numbers, whole, type Gltf, type GltfNode } from './schema.js';
import type { Store } from './store.js';

type Transform = Pick<GltfNode, 'matrix' | 'translation' | 'rotation' | 'scale'>;

/** Its own inverse. */
const MIRROR = /* @__PURE__ */ IDENTITY.with(0, -1);

/** In doubles, so that a long chain of nodes gathers no error. */
function localMatrix({ matrix, translation, rotation, scale }: Transform): Float64Array {
  const local = new Float64Array(numbers(matrix, [...IDENTITY], "a node's matrix"));
  if (matrix) return local;
  const [x, y, z, w] = numbers(rotation, [0, 0, 0, 1] as const, "a node's rotation");
  // A quaternion that was rounded or quantised would scale as well as turn.
  const length = Math.hypot(x, y, z, w) || 1;
  const turn = [x / length, y / length, z / length, w / length] as const;
  const move = numbers(translation, [0, 0, 0] as const, "a node's translation");
  mat4.fromRotationTranslationScale(local, turn, move, numbers(scale, [1, 1, 1] as const, "a node's scale"));
  return local;
}

/** The nodes of a file, and where each stands in the model's space. */
export class NodeTree {
  /** The visible nodes of the default scene, each before its children. */
  readonly shown: GltfNode[];
  readonly #gltf: Gltf;
  readonly #world = new Map<GltfNode, Float64Array>();

  constructor(gltf: Gltf) {
    this.#gltf = gltf;
    const all = (gltf.nodes ?? []).map((_, index) => itemOf(gltf, 'nodes', index));
    const parents = new Map<GltfNode, GltfNode>();
    for (const node of all) {
      for (const index of node.children ?? []) {
        const child = itemOf(gltf, 'nodes', index);
        if (parents.has(child)) throw invalid(`nodes[${index}] has more than one parent`);
        parents.set(child, node);
      }
    }
    const roots = all.filter((node) => !parents.has(node));
    for (const node of this.#descend(roots, () => true)) {
      const local = localMatrix(node);
      const above = this.#world.get(parents.get(node) as GltfNode);
      if (above) mat4.multiply(local, above, local);
      this.#world.set(node, local);
    }
    if (this.#world.size < all.length) throw invalid('a node is its own ancestor');

    const scene = gltf.scenes?.length ? itemOf(gltf, 'scenes', gltf.scene ?? 0) : undefined;
    const top = scene ? (scene.nodes ?? []).map((index) => itemOf(gltf, 'nodes', index)) : roots;
    this.shown = this.#descend(top, (node) => node.extensions?.KHR_node_visibility?.visible !== false);
  }

  /** With a list of its own, since files nest deeper than the call stack does. */
  #descend(roots: readonly GltfNode[], enters: (node: GltfNode) => boolean): GltfNode[] {
    const found = new Set<GltfNode>();
    const waiting = roots.toReversed();
    for (let node; (node = waiting.pop());) {
      if (found.has(node) || !enters(node)) continue;
      found.add(node);
      for (const index of node.children?.toReversed() ?? []) waiting.push(itemOf(this.#gltf, 'nodes', index));
    }
    return [...found];
  }

  /** The matrix of `node`, after `inner` if that is given. */
  #place(node: GltfNode, inner: mat4 = IDENTITY): Float32Array {
    const matrix = new Float32Array(16);
    mat4.multiply(matrix, this.#world.get(node) as Float64Array, inner);
    return matrix;
  }

  /** How many times a node draws its mesh. */
  copiesOf(node: GltfNode): number {
    const [accessor] = Object.values(node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
    if (accessor === undefined) return 1;
    return whole(itemOf(this.#gltf, 'accessors', accessor).count, 'a count of instances');
  }

  /** A matrix for each of those copies. */
  async placesOf(node: GltfNode, store: Store): Promise<Float32Array[]> {
    const attributes = node.extensions?.EXT_mesh_gpu_instancing?.attributes;
    if (!attributes) return [this.#place(node)];
    const [translations, rotations, scales] = await Promise.all(
      [attributes.TRANSLATION, attributes.ROTATION, attributes.SCALE].map((accessor) =>
        accessor === undefined ? undefined : store.floats(accessor),
      ),
    );
    return Array.from({ length: this.copiesOf(node) }, (_, i) => {
      const own = (values: Float32Array | undefined, size: number) =>
        values && [...values.subarray(i * size, (i + 1) * size)];
      const local = localMatrix({
        translation: own(translations, 3),
        rotation: own(rotations, 4),
        scale: own(scales, 3),
      });
      return this.#place(node, local);
    });
  }

  /**
   * The matrices of a skin's joints, and the `matrix` that takes what they have moved to the model's space. Where the
   * joints mirror, that is left to `matrix`, by which a renderer tells the fronts of faces from their backs.
   */
  async skinOf(skin: number, store: Store): Promise<{ joints: Float32Array[]; matrix: Float32Array }> {
    const { joints, inverseBindMatrices } = itemOf(this.#gltf, 'skins', skin);
    const inverses = inverseBindMatrices === undefined ? undefined : await store.floats(inverseBindMatrices);
    if (inverses && inverses.length < 16 * joints.length) throw invalid(`skins[${skin}] has too few bind matrices`);
    const places = joints.map((index, i) =>
      this.#place(itemOf(this.#gltf, 'nodes', index), inverses?.subarray(16 * i, 16 * i + 16)),
    );
    const matrix = mat4.determinant(places[0] ?? IDENTITY) < 0 ? MIRROR : IDENTITY;
    for (const place of places) mat4.multiply(place, matrix, place);
    return { joints: places, matrix };
  }
}
