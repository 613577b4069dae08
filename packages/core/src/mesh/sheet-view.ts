import type { PlanInputs } from '../plan/planner.js';
import type { Box, Picture, Step } from '../plan/step.js';
import type { Point } from '../props/schema.js';
import { checkSegments, LOOK_PROPS, POSE_PROPS } from './mesh-props.js';

/** The height of what the default camera sees at the origin, and its distance from there, in scene units. */
export const VIEW_HEIGHT = 1.5;
export const VIEW_DISTANCE = 2;

export const toPoint = (size: number | Point): Point => (typeof size === 'number' ? [size, size] : size);

/** The props that a sheet which only covers its canvas has no use for. */
export const FURTHER_PROPS = {
  /** `[width, height]` in scene units, or one length for both. By default it is 1.5 tall, in the canvas's shape. */
  size: { type: 'point', range: [0, 4], parse: toPoint },
  ...POSE_PROPS,
  ...LOOK_PROPS,
} as const;

/** The props of every sheet. */
export const SHEET_PROPS = {
  /** The cells along each side, up to 1024. */
  segments: { type: 'number', default: 64, min: 1, range: [4, 256], step: 1, parse: checkSegments },
  /** How much the slopes are shaded, from 0 for not at all to 1. */
  lighting: { type: 'number', default: 0.6, min: 0, max: 1 },
  ...FURTHER_PROPS,
} as const;

export type SheetSchema = typeof SHEET_PROPS;

export const defaultWidth = ({ width, height }: Box): number => (VIEW_HEIGHT * width) / height || 0;

/** How a sheet is seen. */
export interface SheetView {
  /** The GLSL that ends the vertex shader's `main`, setting `sheetUv` and `gl_Position`, and what it needs before. */
  readonly project: string;
  readonly vertexHelpers?: string;
  /** GLSL that may change `corner`, the place of a vertex in the grid. */
  readonly moveCorner?: string;
  /** The GLSL that declares the fragment's `color`, and what it needs before. */
  readonly read: string;
  readonly helpers?: string;
  readonly uniforms?: Step['uniforms'];
  /** Takes the place of applying the sheet's step to its input. */
  plan?(step: Step, inputs: PlanInputs): Picture;
  /** The size of the picture that it wears, where that is not the canvas's. */
  surface?(): Box;
  /** The point of the sheet that the camera is over, which may lie beyond it. */
  pointUnderEye(): Point;
  /** The point of the sheet at rest that is seen at a point of the box, if any is. */
  pointUnder(point: Point): Point | undefined;
}

const MIDDLE: Point = [0.5, 0.5];

/** The view of a sheet that faces the default camera squarely, and covers its box. It needs no matrices. */
export const COVERING_VIEW: SheetView = {
  // A flat sheet is its first cell alone, whose corners lie exactly on those of the box.
  moveCorner: /* glsl */ `if (isFlat) corner = min(corner, 1.0) * segments;`,
  // A border vertex that sinks would uncover the edge of the box, so the sheet reaches out by as much.
  project: /* glsl */ `
    float depth = 1.0 - position.z / ${VIEW_DISTANCE}.0;
    vec2 reach = outwards * max(depth - 1.0, 0.0);
    sheetUv = uv + 0.5 * reach;
    gl_Position = place(vec4(2.0 * position.xy / sheetSize + vec2(reach.x, -reach.y), 0.0, depth));
  `,
  // Beyond its border the picture is mirrored.
  read: /* glsl */ `vec4 color = source(1.0 - abs(1.0 - abs(sheetUv)));`,
  pointUnderEye: () => MIDDLE,
  pointUnder: (point) => (point.every((share) => share >= 0 && share <= 1) ? point : undefined),
};
