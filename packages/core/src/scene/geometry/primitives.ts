import { vec3 } from 'gl-matrix';
import type { Vector } from '../../props/schema.js';
import { shared } from '../identity.js';
import type { Geometry } from './geometry.js';
import { geometryOfPatches, type Patch } from './patches.js';

const DETAIL_LEVELS = [8, 10, 12, 16, 20, 24, 32, 48, 64, 96];
/** How many pixels an outline may stray from a true circle. */
const OUTLINE_TOLERANCE = 0.25;
/** The facets of a ball lie partly outside it, so they stray both ways: by this many pixels from in to out. */
const BALL_TOLERANCE = 0.4;

/** How far the middle of a side lies inside the unit circle through the corners. */
const sagOf = (sides: number) => 1 - Math.cos(Math.PI / sides);

/** With no `segments`, a round thing has as many as its size in the picture calls for. */
function round(
  name: string,
  segments: number | undefined,
  make: (segments: number) => Geometry,
  tolerance = OUTLINE_TOLERANCE,
): Geometry {
  return shared(`${name} ${segments}`, () => {
    if (segments) return make(Math.max(segments, 3));
    const levels: Geometry[] = [];
    DETAIL_LEVELS.forEach((count, level) => {
      levels.push({
        ...make(count),
        coarser: levels.at(-1),
        coarserUpTo: tolerance / sagOf(DETAIL_LEVELS[level - 1] ?? 1),
      });
    });
    return levels.at(-1) as Geometry;
  });
}

/** The way out from the y axis. The middle of a picture faces along z, and its two ends meet exactly. */
function outwards(u: number, length = 1, y = 0): Vector {
  const angle = 2 * Math.PI * ((u % 1) - 0.5);
  return [length * Math.sin(angle), y, length * Math.cos(angle)];
}

/** For each face: the way it faces, and the way that is up in its picture. */
// prettier-ignore
const FACES: readonly (readonly [Vector, Vector])[] = [
  [[0, 0, 1], [0, 1, 0]], [[1, 0, 0], [0, 1, 0]], [[0, 0, -1], [0, 1, 0]],
  [[-1, 0, 0], [0, 1, 0]], [[0, 1, 0], [0, 0, -1]], [[0, -1, 0], [0, 0, 1]],
];

function face([normal, up]: readonly [Vector, Vector]): Patch {
  const right = vec3.cross([], up, normal);
  const along = (axis: 0 | 1 | 2, u: number, v: number) =>
    normal[axis] / 2 + (u - 0.5) * right[axis]! + (0.5 - v) * up[axis];
  return {
    columns: 1,
    rows: 1,
    at: (u, v) => ({ position: [along(0, u, v), along(1, u, v), along(2, u, v)], normal }),
  };
}

/** A unit cube with the whole picture on each face. */
export const boxGeometry = (): Geometry => shared('box', () => geometryOfPatches(FACES.map(face)));

/** Grown by this share of its sag, a faceted ball covers as much of the picture as a true one. */
const BALL_GROWTH = 0.7;

function ball(columns: number, radius: number): Geometry {
  const at: Patch['at'] = (u, v) => {
    const normal = outwards(u, v % 1 && Math.sin(Math.PI * v), Math.cos(Math.PI * v));
    return { position: vec3.scale([], normal, radius) as unknown as Vector, normal };
  };
  return { ...geometryOfPatches([{ columns, rows: Math.ceil(columns / 2), hasPoles: true, at }]), radius: 1 };
}

/** A ball of radius 1, for an equirectangular picture. */
export const sphereGeometry = (segments?: number): Geometry =>
  round('sphere', segments, (count) => ball(count, segments ? 1 : 1 + BALL_GROWTH * sagOf(count)), BALL_TOLERANCE);

/** `form` is the top's radius less the bottom's, and the larger of them is 1. */
const TAPER = /* glsl */ `
  position.xz *= position.y > 0.0 ? min(1.0 + form, 1.0) : min(1.0 - form, 1.0);
  if (abs(normal.y) < 0.5) normal.y = -form;
`;

/** A closed cylinder of radius 1 and height 1 about the y axis. */
export const cylinderGeometry = (segments?: number): Geometry =>
  round('cylinder', segments, (columns) => {
    const side: Patch['at'] = (u, v) => ({ position: outwards(u, 1, 0.5 - v), normal: outwards(u) });
    const cap =
      (up: number): Patch['at'] =>
      (u, v) => {
        const position = outwards(u, up > 0 ? v : 1 - v, up / 2);
        return { position, normal: [0, up, 0], uv: [0.5 + position[0] / 2, 0.5 + (up * position[2]) / 2] };
      };
    return { ...geometryOfPatches([side, cap(1), cap(-1)].map((at) => ({ columns, rows: 1, at }))), deform: TAPER };
  });

/** `form` is the tube's radius, as a share of the outer radius. */
const INFLATE = /* glsl */ `position = position * (1.0 - form) + normal * form;`;

/** A ring about the z axis, of outer radius 1. */
export const torusGeometry = (segments?: number): Geometry =>
  round('torus', segments, (columns) => {
    const at: Patch['at'] = (u, v) => {
      const [x, , y] = outwards(u);
      const [out, , z] = outwards(1 - v);
      return { position: [x, y, 0], normal: [x * out, y * out, z] };
    };
    return {
      ...geometryOfPatches([{ columns, rows: Math.max(Math.ceil(columns / 2), 3), at }]),
      deform: INFLATE,
      radius: 1,
    };
  });
