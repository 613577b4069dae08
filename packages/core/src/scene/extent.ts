/** Three numbers that change on every frame. A plain array may come to box each one that it is given. */
export const triple = () => new Float64Array(3) as unknown as [number, number, number];

/** A box along the axes by its middle and its half sides, and the radius of a ball that holds the same things. */
export class Extent {
  readonly center = triple();
  readonly half = triple();
  radius = 0;

  /** Becomes the extent of all the `parts` that `includes` accepts. That of none is a point at the origin. */
  enclose<Part extends Extent>(parts: readonly Part[], includes?: (part: Part) => boolean): this {
    const { center, half } = this;
    for (let axis = 0; axis < 3; axis++) {
      let min = Infinity;
      let max = -Infinity;
      for (let at = 0; at < parts.length; at++) {
        const part = parts[at]!;
        if (includes && !includes(part)) continue;
        min = Math.min(min, part.center[axis]! - part.half[axis]!);
        max = Math.max(max, part.center[axis]! + part.half[axis]!);
      }
      center[axis] = (min + max) / 2 || 0;
      half[axis] = Math.max(max - min, 0) / 2;
    }
    let radius = 0;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at]!;
      if (includes && !includes(part)) continue;
      const x = part.center[0] - center[0];
      const y = part.center[1] - center[1];
      const z = part.center[2] - center[2];
      radius = Math.max(radius, Math.sqrt(x * x + y * y + z * z) + part.radius);
    }
    this.radius = Math.min(radius, Math.sqrt(half[0] ** 2 + half[1] ** 2 + half[2] ** 2));
    return this;
  }
}
