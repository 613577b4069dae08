import { mat4, vec3 } from 'gl-matrix';
import { Problem } from '../errors.js';
import { boxOfPixels } from '../page/box.js';
import type { Box } from '../plan/step.js';
import { clamp } from '../props/check.js';
import type { Point, Vector } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';
import { cameraOf, DEFAULT_CAMERA, radians, sceneOf, VIEW_HEIGHT, viewProjection, type CameraSchema } from './scene.js';

const MAX_SEGMENTS = 1024;
/** A sheet's picture is at most this many times as wide as the canvas is. */
const MAX_OVERHANG = 2;

function checkSegments(segments: number): number {
  if (segments > MAX_SEGMENTS)
    throw new Problem('limit-exceeded', `segments is ${segments}, and the limit is ${MAX_SEGMENTS}`);
  return Math.round(segments);
}

/** The props of every sheet. */
export const SHEET_PROPS = {
  /** `[width, height]` in scene units. By default it is 1.5 tall and has the shape of the canvas. */
  size: { type: 'point' },
  /** Where its centre is, in scene units. */
  position: { type: 'vector' },
  /** Euler angles in degrees, in the order XYZ. */
  rotation: { type: 'vector' },
  /** One factor, or one for each axis. */
  scale: {
    type: 'vector',
    parse: (scale: number | Vector): Vector => (typeof scale === 'number' ? [scale, scale, scale] : scale),
  },
  /** The cells along each side, up to 1024. */
  segments: { type: 'number', default: 64, min: 1, range: [4, 256], step: 1, parse: checkSegments },
  /** How much the slopes are shaded, from 0 for not at all to 1. */
  lighting: { type: 'number', default: 0.6, min: 0, max: 1 },
  /** Draws only the edges of the triangles. */
  wireframe: { type: 'boolean', default: false },
} as const;

export type SheetSchema = typeof SHEET_PROPS;

/** Where a sheet lies before its camera. */
export class SheetView {
  /** From the sheet's own space to clip space. */
  readonly matrix = new Float32Array(16);
  /** The camera, in the sheet's own space. */
  readonly eye = new Float32Array(3);
  camera?: PictureNode<CameraSchema>;
  readonly #node: PictureNode<SheetSchema>;
  readonly #model = new Float32Array(16);

  constructor(node: PictureNode<SheetSchema>) {
    this.#node = node;
  }

  /** Whether it faces the default camera squarely, and so is to cover its box. */
  get covers(): boolean {
    const { size, position, rotation, scale } = this.#node.values;
    return !(size ?? position ?? rotation ?? scale ?? sceneOf(this.#node));
  }

  get size(): Point {
    const { values, box } = this.#node;
    return values.size ?? [(VIEW_HEIGHT * box.width) / box.height || 0, VIEW_HEIGHT];
  }

  /** The size of the picture that it wears: its own shape, as tall as the canvas. */
  get surface(): Box {
    const { box, values, stage } = this.#node;
    if (!values.size || !box.pixelHeight) return box;
    const aspect = Math.abs(values.size[0] / values.size[1]) || 1;
    const width = Math.min(box.pixelHeight * aspect, box.pixelWidth * MAX_OVERHANG, stage.abilities.maxSize);
    return boxOfPixels(Math.ceil(width), Math.ceil(width / aspect) || 1, box.pixelRatio);
  }

  /** Call when the tree has changed. Returns the camera's node, if there is one. */
  findCamera(): PictureNode<CameraSchema> | undefined {
    const scene = sceneOf(this.#node);
    return (this.camera = scene && cameraOf(scene));
  }

  /** Works out `matrix` and `eye` for this frame. */
  update(): this {
    const { values, box } = this.#node;
    const { position = [0, 0, 0], rotation = [0, 0, 0], scale = [1, 1, 1] } = values;
    const camera = this.camera?.values ?? DEFAULT_CAMERA;
    const model = mat4.fromTranslation(this.#model, position);
    mat4.rotateX(model, model, radians(rotation[0]));
    mat4.rotateY(model, model, radians(rotation[1]));
    mat4.rotateZ(model, model, radians(rotation[2]));
    mat4.scale(model, model, scale);
    mat4.multiply(this.matrix, viewProjection(this.matrix, camera, box.width / box.height), model);
    vec3.transformMat4(this.eye, camera.position, mat4.invert(model, model) ?? model);
    return this;
  }

  /** The cell nearest to the camera. */
  nearestCell(): [segments: number, column: number, row: number] {
    const { segments } = this.#node.values;
    const [u, v] = this.#uvOf(this.eye);
    const cell = (share: number) => clamp(Math.floor(share * segments) || 0, 0, segments - 1);
    return [segments, cell(u), cell(v)];
  }

  /** The point of the sheet at rest that is seen at `[x, y]` of the box, if any is. */
  pointUnder([x, y]: Point): Point | undefined {
    const { matrix, eye } = this.update();
    const inverse = mat4.invert([], matrix);
    if (!inverse) return undefined;
    const ahead = vec3.transformMat4([], [2 * x - 1, 1 - 2 * y, 0], inverse);
    const reach = (eye[2] as number) / ((eye[2] as number) - (ahead[2] as number));
    const uv = this.#uvOf(vec3.lerp(ahead, eye, ahead, reach));
    return reach > 0 && uv.every((share) => share >= 0 && share <= 1) ? uv : undefined;
  }

  #uvOf(point: vec3): Point {
    const [width, height] = this.size;
    return [0.5 + (point[0] as number) / width, 0.5 - (point[1] as number) / height];
  }
}
