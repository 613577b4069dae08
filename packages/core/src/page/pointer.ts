import type { Point } from '../props/schema.js';

/** Clockwise from the top left. */
const CORNER_PLACES = ['left:0;top:0', 'right:0;top:0', 'right:0;bottom:0', 'left:0;bottom:0'];

const markers = /* @__PURE__ */ new WeakMap<HTMLElement, HTMLElement[]>();

/** A turned element tells only its bounding box, but one of no size at each of its corners tells where that lies. */
function cornersOf(picture: HTMLElement): DOMRect[] {
  const corners =
    markers.get(picture) ??
    CORNER_PLACES.map((place) => {
      const marker = picture.appendChild(picture.ownerDocument.createElement('span'));
      marker.style.cssText = `all:unset;position:absolute;${place}`;
      return marker;
    });
  markers.set(picture, corners);
  return corners.map((marker) => marker.getBoundingClientRect());
}

const cross = ([ax, ay]: Point, [bx, by]: Point) => ax * by - ay * bx;
const between = ([fromX, fromY]: Point, [toX, toY]: Point, weight = 1): Point => [
  weight * toX - fromX,
  weight * toY - fromY,
];

/** Where in `picture` a pointer or a finger is, through any CSS transform, perspective included. */
export function pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>, picture: HTMLElement): Point {
  const fromPointer = cornersOf(picture).map(({ x, y }) => between([clientX, clientY], [x, y]));
  const [topLeft, topRight, bottomRight, bottomLeft] = fromPointer as [Point, Point, Point, Point];
  // Perspective gives two corners a depth other than the top left's. Weighed by that, the sides are linear again.
  const diagonal = between(topLeft, bottomRight);
  const [right, bottom] = [between(topRight, bottomRight), between(bottomLeft, bottomRight)];
  const area = cross(bottom, right);
  const across = between(topLeft, topRight, cross(bottom, diagonal) / area);
  const down = between(topLeft, bottomLeft, cross(diagonal, right) / area);
  const determinant = cross(across, down);
  // A picture with no area has no points.
  return [cross(down, topLeft) / determinant || 0, cross(topLeft, across) / determinant || 0];
}
