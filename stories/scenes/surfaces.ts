import type { Point, Vector } from 'undula';

/** A point for each `u` and `v` from 0 to 1. From outside, `u` runs to the right and `v` down. */
export type Surface = (u: number, v: number) => Vector;
export type Curve = (along: number) => Point;

export interface Triangles {
  positions: number[];
  normals: number[];
  indices: number[];
}

/** A smooth curve through `points`, whose x and y alternate. */
export function spline(...points: number[]): Curve {
  const last = points.length / 2 - 1;
  return (along) => {
    const from = Math.min(Math.floor(along * last), last - 1);
    const t = along * last - from;
    const at = (axis: number) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map(
        (step) => points[2 * Math.min(Math.max(from + step, 0), last) + axis]!,
      ) as [number, number, number, number];
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [at(0), at(1)];
  };
}

/** Turns an outline of radii and heights, given from the top down, about the y axis. */
export const lathe =
  (outline: Curve): Surface =>
  (u, v) => {
    const [radius, y] = outline(v);
    return [radius * Math.sin(2 * Math.PI * u), y, radius * Math.cos(2 * Math.PI * u)];
  };

/** A tube along a path in the xy plane. `girth` gives its half thickness in that plane, and its half depth. */
export const tube =
  (path: Curve, girth: Curve, squareness = 1): Surface =>
  (u, v) => {
    const [[x, y], before, after] = [path(v), path(Math.max(v - 1e-3, 0)), path(Math.min(v + 1e-3, 1))];
    const heading = Math.atan2(after[1] - before[1], after[0] - before[0]);
    const [sin, cos] = [Math.sin(2 * Math.PI * u), Math.cos(2 * Math.PI * u)];
    const reach = Math.hypot(Math.abs(sin) ** squareness, Math.abs(cos) ** squareness) ** (-1 / squareness);
    const [thickness, depth] = girth(v);
    const aside = thickness * reach * sin;
    return [x - aside * Math.sin(heading), y + aside * Math.cos(heading), depth * reach * cos];
  };

function normalAt(surface: Surface, u: number, inside: number): number[] {
  // A step in from each end, where a surface may close to a point.
  const v = 0.002 + 0.996 * inside;
  const slope = (du: number, dv: number) =>
    surface(u + du, v + dv).map((end, axis) => end - surface(u - du, v - dv)[axis]!);
  const [down, right] = [slope(0, 1e-3), slope(1e-3, 0)];
  const normal = [1, 2, 0].map((axis) => down[axis]! * right[(axis + 1) % 3]! - down[(axis + 1) % 3]! * right[axis]!);
  return normal.map((part) => part / (Math.hypot(...normal) || 1));
}

export function triangulate(parts: [surface: Surface, columns: number, rows: number][]): Triangles {
  const { positions, normals, indices }: Triangles = { positions: [], normals: [], indices: [] };
  for (const [surface, columns, rows] of parts) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const vertex = positions.length / 3;
        const below = vertex + columns + 1;
        positions.push(...surface(column / columns, row / rows));
        normals.push(...normalAt(surface, column / columns, row / rows));
        if (row < rows && column < columns) indices.push(vertex, below, vertex + 1, vertex + 1, below, below + 1);
      }
    }
  }
  return { positions, normals, indices };
}
