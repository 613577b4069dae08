import { mat2d, vec2 } from 'gl-matrix';
import type { Hit } from '../picking/hits.js';
import type { Box } from '../plan/step.js';
import { clamp } from '../props/check.js';
import type { Point, Schema, Values } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';
import { BoxOutline, contains, type ColorStops, type Outline } from './outline.js';
import { place, placeInGroups, PLACEMENT_PROPS } from './placement.js';

/** Each costs every pixel of the shape some work. */
export const MAX_COLORS = 64;

export const SHAPE_PROPS = {
  /** Its fill. A child picture is drawn over it, and makes the default transparent. */
  color: { type: 'color', default: '#6d5dfc' },
  /** A colour for each corner, blended across the shape, in place of `color`. Too short a list repeats. */
  colors: { type: 'colors', max: MAX_COLORS },
  /** From 0 to 1. */
  opacity: { type: 'number', default: 1, min: 0, max: 1, step: 0.01 },
  /** The point that it turns and scales about, from 0 to 1 in the box around it. */
  origin: { type: 'point', default: [0.5, 0.5] },
  ...PLACEMENT_PROPS,
} as const;

export type ShapeSchema = typeof SHAPE_PROPS;

/** What tells one kind of shape from another. */
export interface Form<S extends Schema> {
  /** Whether its outlines have a `polygon`. */
  isPolygon?: boolean;
  outline(values: Values<S>, picture: Box, own: BoxOutline): Outline;
  /** Gives nothing if it has too many corners to blend between. */
  colorStops(values: Values<S>, colorCount: number): ColorStops | undefined;
}

const inverse = /* @__PURE__ */ new Float64Array(6);
const offset = /* @__PURE__ */ new Float64Array(2);

/** One shape where it stands just now. */
export class Shape {
  readonly node: PictureNode<ShapeSchema>;
  /** From lengths about the middle of its box to lengths in the picture. */
  readonly matrix = new Float64Array(6);
  outline!: Outline;
  colorStops?: ColorStops;
  readonly #form: Form<Schema>;
  readonly #ownBox = new BoxOutline();
  #madeAt = 0;

  constructor(node: PictureNode<ShapeSchema>, form: Form<Schema>) {
    this.node = node;
    this.#form = form;
  }

  get isPolygon(): boolean {
    return !!this.#form.isPolygon;
  }

  /** Brings it up to date with its props and its groups. Returns whether it has any area. */
  refresh(): boolean {
    const { node, matrix } = this;
    const { values } = node;
    if (this.#madeAt !== node.stamp) {
      this.#madeAt = node.stamp;
      this.outline = this.#form.outline(values, node.box, this.#ownBox);
    }
    const { left, top, width, height } = this.outline;
    const { 0: originX, 1: originY } = values.origin;
    placeInGroups(matrix, node);
    mat2d.translate(matrix, matrix, vec2.set(offset, left + originX * width, top + originY * height));
    place(matrix, values);
    mat2d.translate(matrix, matrix, vec2.set(offset, (0.5 - originX) * width, (0.5 - originY) * height));
    return !!(width && height && mat2d.determinant(matrix));
  }

  hit([u, v]: Point): Hit | undefined {
    if (!this.refresh()) return undefined;
    const { box, props } = this.node;
    const point = [u * box.width, v * box.height] as const;
    mat2d.invert(inverse, this.matrix);
    const [x, y] = vec2.transformMat2d([0, 0], point, inverse) as [number, number];
    if (!contains(this.outline, x, y)) return undefined;
    const { width, height } = this.outline;
    return {
      uv: [x / width + 0.5, y / height + 0.5],
      point: [...point, 0],
      normal: [0, 0, 1],
      name: String(props.name ?? ''),
    };
  }

  /** The box of the picture that it wears. */
  surface(): Box {
    this.refresh();
    const { box, stage } = this.node;
    const { width, height } = this.outline;
    const [a = 0, b = 0, c = 0, d = 0] = this.matrix;
    const stretch = Math.max(Math.hypot(a, b), Math.hypot(c, d), 1 / 16);
    // In powers of two, so that a shape whose scale is animated seldom needs its picture at a new size.
    const wanted = box.pixelRatio * 2 ** Math.ceil(Math.log2(stretch) - 0.01);
    const longest = clamp(2 * Math.max(box.pixelWidth, box.pixelHeight), 1, stage.abilities.maxSize);
    const pixelRatio = Math.min(wanted, longest / Math.max(width, height));
    const pixels = (length: number) => Math.max(Math.round(length * pixelRatio), 1);
    return {
      width: width || 1,
      height: height || 1,
      pixelWidth: pixels(width),
      pixelHeight: pixels(height),
      pixelRatio,
    };
  }
}
