import { mat2d } from 'gl-matrix';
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

/** The groups around a node, from the outermost inwards. A picture that is worn starts afresh. */
export function groupsAround(node: Pick<PictureNode, 'parent'>): GroupNode[] {
  const found: GroupNode[] = [];
  for (let at = node.parent; at && !wearsChildren(at); at = at.parent) {
    if (groups.has(at)) found.push(at as GroupNode);
  }
  return found.reverse();
}

/** Appends a transform to `matrix`. As in CSS, what it acts on is scaled, then turned, then moved. */
export function place(matrix: Float64Array, { translate, rotate, scale }: Values<PlacementSchema>): void {
  mat2d.translate(matrix, matrix, translate);
  if (rotate) mat2d.rotate(matrix, matrix, (rotate * Math.PI) / 180);
  mat2d.scale(matrix, matrix, scale);
}
