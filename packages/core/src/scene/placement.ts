import { mat4 } from 'gl-matrix';
import { POSE_PROPS } from '../mesh/mesh-props.js';
import type { PictureNode } from '../tree/node.js';
import { restingValues } from '../tree/stand-in.js';
import { partOf, spaceOwnerOf } from './members.js';
import { writePose, type Pose } from './pose.js';

/** Where a node is in its space, given the groups around it. */
export class Placement {
  readonly matrix = new Float32Array(16);
  /** The latest change to the node or its groups that `matrix` allows for. */
  stamp = -1;
  readonly #node: PictureNode;
  readonly group?: Placement;

  constructor(node: PictureNode) {
    this.#node = node;
    const owner = spaceOwnerOf(node);
    let group = node.parent;
    while (group && group !== owner && partOf(group) !== 'group') group = group.parent;
    this.group = group && group !== owner ? placementOf(group) : undefined;
  }

  refresh(): this {
    const group = this.group?.refresh();
    const stamp = Math.max(this.#node.stamp, group?.stamp ?? 0);
    if (stamp === this.stamp) return this;
    this.stamp = stamp;
    writePose(this.matrix, this.#node.values as Pose);
    if (group) mat4.multiply(this.matrix, group.matrix, this.matrix);
    return this;
  }

  /** Whether `test` holds for the node or for any of its groups. */
  some(test: (node: PictureNode) => boolean): boolean {
    return test(this.#node) || !!this.group?.some(test);
  }

  /** The matrix before time has passed or the pointer has moved. */
  atRest(): Float32Array {
    const { definition, props } = this.#node;
    const matrix = writePose(new Float32Array(16), restingValues({ ...definition, props: POSE_PROPS }, props) as Pose);
    if (this.group) mat4.multiply(matrix, this.group.atRest(), matrix);
    return matrix;
  }
}

const placements = /* @__PURE__ */ new WeakMap<PictureNode, Placement>();

/** React makes a new node for a component that changes parent, so one placement serves for life. */
export function placementOf(node: PictureNode): Placement {
  if (!placements.has(node)) placements.set(node, new Placement(node));
  return placements.get(node) as Placement;
}

export const takesPointer = (node: PictureNode): boolean =>
  node.attached && !placementOf(node).some(({ props }) => props.pointerEvents === 'none');
