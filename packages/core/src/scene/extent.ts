/** A box along the axes by its middle and its half sides, and the radius of a ball that holds the same things. */
export class Extent {
  readonly center: [number, number, number] = [0, 0, 0];
  readonly half: [number, number, number] = [0, 0, 0];
  radius = 0;
}

export const AXES = [0, 1, 2] as const;

/** The extent of all of `extents`. That of none is a point at the origin. */
export function extentAround(extents: readonly Extent[]): Extent {
  const whole = new Extent();
  if (!extents.length) return whole;
  for (const axis of AXES) {
    let [min, max] = [Infinity, -Infinity];
    for (const { center, half } of extents) {
      min = Math.min(min, center[axis] - half[axis]);
      max = Math.max(max, center[axis] + half[axis]);
    }
    whole.center[axis] = (min + max) / 2;
    whole.half[axis] = (max - min) / 2;
  }
  const [x, y, z] = whole.center;
  for (const { center, radius } of extents) {
    const distance = Math.sqrt((center[0] - x) ** 2 + (center[1] - y) ** 2 + (center[2] - z) ** 2);
    whole.radius = Math.max(whole.radius, distance + radius);
  }
  whole.radius = Math.min(whole.radius, Math.hypot(...whole.half));
  return whole;
}
