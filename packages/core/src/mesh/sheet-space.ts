import { mat4, vec3 } from 'gl-matrix';
import { boxOfPixels } from '../page/box.js';
import type { Box } from '../plan/step.js';
import type { Point } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';
import { COVERING_VIEW, defaultWidth, VIEW_HEIGHT, type SheetSchema } from './sheet-view.js';

/** A sheet's picture is at most this many times as wide as the canvas is. */
const MAX_OVERHANG = 2;

export const sheetSize = ({ values, box }: PictureNode<SheetSchema>): Point =>
  values.size ?? [defaultWidth(box), VIEW_HEIGHT];

/** The size of the picture on a posed sheet. It has the sheet's own shape, and is as tall as the canvas. */
export function sheetSurface({ box, values, stage }: PictureNode<SheetSchema>): Box {
  if (!values.size || !box.pixelHeight) return box;
  const aspect = Math.abs(values.size[0] / values.size[1]) || 1;
  const width = Math.min(box.pixelHeight * aspect, box.pixelWidth * MAX_OVERHANG, stage.abilities.maxSize);
  return boxOfPixels(Math.ceil(width), Math.ceil(width / aspect) || 1, box.pixelRatio);
}

/** The point of the picture that lies at a point of the sheet's own space. */
export function uvOf(node: PictureNode<SheetSchema>, point: ArrayLike<number>): Point {
  const [width, height] = sheetSize(node);
  return [0.5 + point[0]! / width, 0.5 - point[1]! / height];
}

/** The point of the sheet at rest that is seen at a point of the box. `toClip` is from the sheet's own space. */
export function pointOnSheet(node: PictureNode<SheetSchema>, toClip: Float32Array, [x, y]: Point): Point | undefined {
  const inverse = mat4.invert([], toClip);
  if (!inverse) return undefined;
  const [near, far] = [-1, 0.9].map((depth) => vec3.transformMat4([], [2 * x - 1, 1 - 2 * y, depth], inverse)) as [
    vec3,
    vec3,
  ];
  const reach = near[2]! / (near[2]! - far[2]!);
  return reach > 0 ? COVERING_VIEW.pointUnder(uvOf(node, vec3.lerp(far, near, far, reach))) : undefined;
}
