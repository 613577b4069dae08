import { Problem } from '../errors.js';
import { isList } from '../props/equal.js';
import type { Point } from '../props/schema.js';
import { shapeDefinition } from './definition.js';
import type { Outline } from './outline.js';
import { MAX_COLORS } from './shape.js';
import { cssLength, cssPoint } from './twin.js';

const MAX_POINTS = 100_000;

type Polygon = Required<Outline>;

/** `number[][]` is what TypeScript makes of a list of pairs that is computed. */
function parsePoints(points: readonly (Point | readonly number[])[]): Polygon {
  if (!Array.isArray(points)) throw new Problem('invalid-prop', 'points must be a list of [x, y]');
  if (points.length > MAX_POINTS) throw new Problem('limit-exceeded', `points has more than ${MAX_POINTS} corners`);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [i, point] of points.entries()) {
    const [x, y] = (isList(point) && point.length === 2 ? point : []) as unknown as Point;
    if (!Number.isFinite(x) || !Number.isFinite(y)) {
      throw new Problem('invalid-prop', `points[${i}] is ${String(point)}, but must be [x, y]`);
    }
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  if (points.length < 3) return { left: 0, top: 0, width: 0, height: 0, radius: 0, polygon: [] };
  const polygon = points.map(([x, y]): Point => [x - (left + right) / 2, y - (top + bottom) / 2]);
  return { left, top, width: right - left, height: bottom - top, radius: 0, polygon };
}

/** The corners, from 0 to 1 in the box. */
const sharesOf = ({ polygon, width, height }: Polygon) =>
  polygon.map(([x, y]): Point => [x / (width || 1) + 0.5, y / (height || 1) + 0.5]);

export const polygonDefinition = /* @__PURE__ */ shapeDefinition({
  name: 'PolygonShape',
  props: {
    /** Its corners as `[x, y]`, in lengths, in either direction. It may be concave, and may cross itself. */
    points: { type: 'data', default: [], parse: parsePoints },
  },
  isPolygon: true,
  outline: ({ points }) => points,
  colorStops: ({ points }) =>
    points.polygon.length > MAX_COLORS ? undefined : sharesOf(points).map((at, color) => ({ at, color })),
  standIn: ({ points }) => ({
    inset: `${cssLength(points.top)} auto auto ${cssLength(points.left)}`,
    width: cssLength(points.width),
    height: cssLength(points.height),
    clipPath: `polygon(${sharesOf(points).map(cssPoint).join() || '0 0'})`,
  }),
});
