import type { Vector } from '../props/schema.js';
import type { Extent } from './extent.js';
import { radians, type Shot } from './shot.js';

/** A longish lens, as for a product photograph. */
export const FRAMING_FOV = 30;
const AZIMUTH = 25;
const ELEVATION = 15;
const MARGIN = 1.12;
/** What is this much thinner than it is wide or tall is seen head-on. */
const FLATNESS = 0.15;

/** The point `distance` away from `target`. The angles are in radians, from the z axis and from the level. */
export function pointAround([x, y, z]: Vector, distance: number, azimuth: number, elevation: number): Vector {
  const level = distance * Math.cos(elevation);
  return [x + level * Math.sin(azimuth), y + distance * Math.sin(elevation), z + level * Math.cos(azimuth)];
}

/** A shot of the whole of `extent`. A solid thing stays in the picture however it is turned about the y axis. */
export function frame({ center, half, radius }: Extent, aspect: number, spread: number, target: Vector = center): Shot {
  const [x, y, z] = half.map((side, axis) => side + Math.abs(center[axis]! - target[axis]!)) as typeof half;
  const across = spread * aspect;
  if (z <= FLATNESS * Math.max(x, y)) {
    return { eye: pointAround(target, MARGIN * Math.max(x / across, y / spread) + z || 1, 0, 0), target, spread };
  }

  const ball = radius + Math.hypot(...center.map((at, axis) => at - target[axis]!));
  const girth = Math.min(Math.hypot(x, z), ball);
  const [sin, cos] = [Math.sin(radians(ELEVATION)), Math.cos(radians(ELEVATION))];
  const toFit = (size: number, tangent: number) => size * Math.hypot(1, 1 / tangent);
  const forHeight = Math.min((y * cos + girth * sin) / spread + girth * cos - y * sin, toFit(ball, spread));
  const distance = MARGIN * Math.max(toFit(girth, across), forHeight);
  return { eye: pointAround(target, distance, radians(AZIMUTH), radians(ELEVATION)), target, spread };
}
