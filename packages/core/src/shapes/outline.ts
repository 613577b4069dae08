import type { Point } from '../props/schema.js';

/** The form of a shape before any transform, in lengths: a polygon, or else a box whose corners may be round. */
export interface Outline {
  /** The box around it. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** At most half the shorter side. */
  readonly radius: number;
  /** A polygon's corners, in lengths from the middle of the box. */
  readonly polygon?: readonly Point[];
}

/** A box that a shape fills in again on each change, so that moving it makes no garbage. */
export class BoxOutline implements Outline {
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  radius = 0;

  set(left: number, top: number, width: number, height: number, radius: number): this {
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.radius = radius;
    return this;
  }
}

/** The places that take the entries of `colors`, from 0 to 1 in the box. `color` may lie between two entries. */
export type ColorStops = readonly { readonly at: Point; readonly color: number }[];

/** How often a polygon winds around a point. */
function windingAt(polygon: readonly Point[], x: number, y: number): number {
  let winding = 0;
  let [fromX, fromY] = polygon.at(-1) as Point;
  for (const [toX, toY] of polygon) {
    const crossesRow = fromY <= y !== toY <= y;
    if (crossesRow && fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX) <= x) winding += Math.sign(toY - fromY);
    [fromX, fromY] = [toX, toY];
  }
  return winding;
}

/** Whether the point, in lengths from the middle of the box, is inside. Polygons fill by the nonzero rule. */
export function contains({ width, height, radius, polygon }: Outline, x: number, y: number): boolean {
  const pastX = Math.abs(x) - width / 2;
  const pastY = Math.abs(y) - height / 2;
  if (pastX > 0 || pastY > 0) return false;
  if (polygon) return windingAt(polygon, x, y) !== 0;
  return Math.hypot(Math.max(pastX + radius, 0), Math.max(pastY + radius, 0)) <= radius;
}
