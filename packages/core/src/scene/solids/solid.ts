import { mat4 } from 'gl-matrix';
import type { Bounds } from '../../models/model.js';
import type { PictureNode } from '../../tree/node.js';
import { Extent, triple } from '../extent.js';
import type { Geometry } from '../geometry/geometry.js';
import { placementOf, type Placement } from '../placement.js';
import type { Rect } from '../view.js';
import { INSTANCE_FLOATS, type Material } from './material.js';

const scratch = /* @__PURE__ */ new Float32Array(16);

/** Whether its determinant is negative. Unlike that number, the answer is never put on the heap. */
const mirrors = (m: Float32Array) =>
  m[0]! * (m[5]! * m[10]! - m[6]! * m[9]!) + m[1]! * (m[6]! * m[8]! - m[4]! * m[10]!) <
  m[2]! * (m[5]! * m[8]! - m[4]! * m[9]!);

/** One geometry in one place: a primitive, or one part of a model. As an Extent it is in scene space. */
export class Solid extends Extent {
  readonly node: PictureNode;
  readonly geometry: Geometry;
  readonly material: Material;
  readonly placement: Placement;
  /** What the GPU is given for this instance. */
  readonly data = new Float32Array(INSTANCE_FLOATS);
  /** From its geometry's space to its node's. */
  readonly local = mat4.create() as Float32Array;
  /** In its geometry's space. */
  bounds: Bounds;
  /** In its node's space, where those are known. The box around a turned box is too large. */
  nodeBounds?: Bounds;
  /** The name of a model's part. */
  name = '';
  mirrored = false;
  /** The latest change that `data` allows for. */
  stamp = -1;
  /** Where it was in the view that was last arranged, and how far away. */
  readonly rect: Rect = [0, 0, 0, 0];
  depth = 0;
  readonly #dress: (solid: Solid) => void;
  #ownBounds?: { min: [number, number, number]; max: [number, number, number] };

  /** `dress` writes all of `data` but the matrix, and may change `local` and `bounds`. */
  constructor(node: PictureNode, geometry: Geometry, material: Material, dress: (solid: Solid) => void) {
    super();
    this.node = node;
    this.geometry = geometry;
    this.material = material;
    this.bounds = geometry.bounds;
    this.placement = placementOf(node);
    this.#dress = dress;
  }

  /** Scales its geometry along each axis. */
  stretch(x: number, y: number, z: number): void {
    const { local } = this;
    local[0] = x;
    local[5] = y;
    local[10] = z;
  }

  /** Gives it bounds that reach so far each way from its origin, where a shader moves its geometry. */
  reach(x: number, y: number, z: number): void {
    const { min, max } = (this.bounds = this.#ownBounds ??= { min: triple(), max: triple() });
    min[0] = -(max[0] = x);
    min[1] = -(max[1] = y);
    min[2] = -(max[2] = z);
  }

  refresh(): void {
    const { stamp, matrix } = this.placement.refresh();
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    this.#dress(this);
    mat4.multiply(scratch, matrix, this.local);
    for (let at = 0; at < 12; at++) this.data[at] = scratch[4 * (at & 3) + (at >> 2)]!;
    this.mirrored = mirrors(scratch);
    this.#measure(this, this.nodeBounds ? matrix : scratch);
  }

  /** Where it is before anything has moved. With `allowsForSpin`, what is going to spin counts as a ball. */
  restingExtent(allowsForSpin = true): Extent {
    const extent = new Extent();
    const matrix = this.placement.atRest();
    if (!this.nodeBounds) mat4.multiply(matrix, matrix, this.local);
    this.#measure(extent, matrix);
    if (allowsForSpin && this.placement.some(({ props }) => typeof props.rotation === 'function'))
      extent.half.fill(extent.radius);
    return extent;
  }

  #measure(extent: Extent, m: Float32Array): void {
    const { min, max } = this.nodeBounds ?? this.bounds;
    const x = (max[0] - min[0]) / 2;
    const y = (max[1] - min[1]) / 2;
    const z = (max[2] - min[2]) / 2;
    let diagonal = 0;
    let widestRow = 0;
    let shear = 0;
    for (let axis = 0; axis < 3; axis++) {
      const a = m[axis]!;
      const b = m[axis + 4]!;
      const c = m[axis + 8]!;
      const next = (axis + 1) % 3;
      extent.center[axis] = a * (min[0] + x) + b * (min[1] + y) + c * (min[2] + z) + m[axis + 12]!;
      diagonal += (extent.half[axis] = Math.abs(a * x) + Math.abs(b * y) + Math.abs(c * z)) ** 2;
      widestRow = Math.max(widestRow, a * a + b * b + c * c);
      shear += Math.abs(a * m[next]! + b * m[next + 4]! + c * m[next + 8]!);
    }
    // The matrix lengthens nothing by more than this, by Gershgorin's theorem. It is exact for an even scale.
    const growth = Math.sqrt(widestRow + shear);
    const ball = Math.min(this.geometry.radius ?? Infinity, Math.sqrt(x * x + y * y + z * z));
    extent.radius = Math.min(Math.sqrt(diagonal), growth * ball);
    for (let axis = 0; axis < 3; axis++) extent.half[axis] = Math.min(extent.half[axis]!, extent.radius);
  }
}

/** The solids of each mesh, as of its latest change of shape. */
export const solidsOf = /* @__PURE__ */ new WeakMap<PictureNode, readonly Solid[]>();

/** Whether it is a sheet that covers its box, and so takes no part in the space around it. */
export const coversBox = (node: PictureNode): boolean => !!solidsOf.get(node)?.[0]?.material.displacement?.covers;
