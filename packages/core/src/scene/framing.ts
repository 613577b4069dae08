import { vec3 } from 'gl-matrix';
import { radians } from '../angles.js';
import type { Vector } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';
import type { CameraValues } from './camera.js';
import { Extent } from './extent.js';
import { idOf } from './identity.js';
import { spaceOwnerOf } from './members.js';
import { spreadOf, type Shot } from './shot.js';
import type { Solid } from './solids/solid.js';

/** A longish lens, as for a product photograph. */
const FRAMING_FOV = 30;
const AZIMUTH = 25;
const ELEVATION = 15;
const MARGIN = 1.12;
/** What is this much thinner than it is wide or tall is seen head-on. */
const FLATNESS = 0.15;

/** Writes the point `distance` away from `target`. The angles are in radians, from the z axis and from the level. */
export function writePointAround(out: number[], target: Vector, distance: number, azimuth: number, elevation: number) {
  const level = distance * Math.cos(elevation);
  vec3.set(out, level * Math.sin(azimuth), distance * Math.sin(elevation), level * Math.cos(azimuth));
  return vec3.add(out, out, target) as unknown as Vector;
}

/** A shot of the whole of `extent`. A solid thing stays in the picture however it is turned about the y axis. */
function frame({ center, half, radius }: Extent, aspect: number, spread: number, target: Vector = center): Shot {
  const [x, y, z] = half.map((side, axis) => side + Math.abs(center[axis]! - target[axis]!)) as typeof half;
  const across = spread * aspect;
  if (z <= FLATNESS * Math.max(x, y)) {
    const distance = MARGIN * Math.max(x / across, y / spread) + z || 1;
    return { eye: writePointAround([], target, distance, 0, 0), target, spread };
  }

  const ball = radius + Math.hypot(...center.map((at, axis) => at - target[axis]!));
  const girth = Math.min(Math.hypot(x, z), ball);
  const [sin, cos] = [Math.sin(radians(ELEVATION)), Math.cos(radians(ELEVATION))];
  const toFit = (size: number, tangent: number) => size * Math.hypot(1, 1 / tangent);
  const forHeight = Math.min((y * cos + girth * sin) / spread + girth * cos - y * sin, toFit(ball, spread));
  const distance = MARGIN * Math.max(toFit(girth, across), forHeight);
  return { eye: writePointAround([], target, distance, radians(AZIMUTH), radians(ELEVATION)), target, spread };
}

/** Gives the shot for a camera that has no position. */
export type Framing = (aspect: number, camera: Partial<CameraValues>) => Shot;

/** By the owner of the space. A new plan keeps the framing unless meshes have come or gone, or a model is another. */
const framings = /* @__PURE__ */ new WeakMap<PictureNode, { shapes: string; framing: Framing }>();

/** Frames the solids as they stood when they appeared, so that what moves is seen to move. */
export function framingOf(solids: readonly Solid[]): Framing {
  const owner = spaceOwnerOf((solids[0] as Solid).node);
  // Only the parts of a model have `nodeBounds`.
  const shapes = solids
    .map(({ node, nodeBounds, geometry }) => [node.id, nodeBounds && idOf(geometry)].join())
    .sort()
    .join();
  const known = framings.get(owner);
  if (known?.shapes === shapes) return known.framing;
  const extent = new Extent().enclose(solids.map((solid) => solid.restingExtent()));
  let made: { aspect: number; fov: number; target?: Vector; shot: Shot } | undefined;
  const framing: Framing = (aspect, { fov = FRAMING_FOV, target }) => {
    if (made?.aspect !== aspect || made.fov !== fov || made.target !== target) {
      made = { aspect, fov, target, shot: frame(extent, aspect, spreadOf(fov), target) };
    }
    return made.shot;
  };
  framings.set(owner, { shapes, framing });
  return framing;
}
