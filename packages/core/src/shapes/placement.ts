import { mat2d } from 'gl-matrix';
import { radians } from '../angles.js';
import { wearsChildren } from '../picking/hits.js';
import type { Point, Values } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';

export const PLACEMENT_PROPS = {
  /** Moves it by `[x, y]`, in lengths. */
  translate: { type: 'point', default: [0, 0] },
  /** Turns it clockwise, in degrees. */
  rotate: { type: 'angle', default: 0, range: [-180, 180] },
  /** One factor, or `[x, y]`. A negative one mirrors. */
  scale: {
    type: 'point',
    default: [1, 1],
    parse: (scale: number | Point): Point => (typeof scale === 'number' ? [scale, scale] : scale),
  },
} as const;

export type PlacementSchema = typeof PLACEMENT_PROPS;
export type GroupNode = PictureNode<PlacementSchema>;

export const groups = /* @__PURE__ */ new WeakSet<object>();

type Child = Pick<PictureNode, 'parent'>;

/** The nearest group around a node. A picture that is worn starts afresh. */
function groupAround(node: Child): GroupNode | undefined {
  for (let at = node.parent; at && !wearsChildren(at); at = at.parent) {
    if (groups.has(at)) return at as GroupNode;
  }
  return undefined;
}

export function groupsAround(node: Child): GroupNode[] {
  const group = groupAround(node);
  return group ? [...groupsAround(group), group] : [];
}

/** Sets `matrix` to what the groups around a node do to it. */
export function placeInGroups(matrix: Float64Array, node: Child): void {
  const group = groupAround(node);
  if (!group) return void mat2d.identity(matrix);
  placeInGroups(matrix, group);
  place(matrix, group.values);
}

/** Appends a transform to `matrix`. As in CSS, what it acts on is scaled, then turned, then moved. */
export function place(matrix: Float64Array, { translate, rotate, scale }: Values<PlacementSchema>): void {
  mat2d.translate(matrix, matrix, translate);
  if (rotate) mat2d.rotate(matrix, matrix, radians(rotate));
  mat2d.scale(matrix, matrix, scale);
}
