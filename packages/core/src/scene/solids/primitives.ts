import { toPoint } from '../../mesh/sheet-view.js';
import { checkSegments, toVector } from '../../mesh/mesh-props.js';
import type { Schema, Values } from '../../props/schema.js';
import type { Definition } from '../../tree/definition.js';
import type { PictureNode } from '../../tree/node.js';
import type { Geometry } from '../geometry/geometry.js';
import { planeGeometry } from '../geometry/patches.js';
import { boxGeometry, cylinderGeometry, sphereGeometry, torusGeometry } from '../geometry/primitives.js';
import { FORM, type Side } from './material.js';
import { Solid } from './solid.js';
import {
  dressSurface,
  MATERIAL_PROPS,
  materialOf,
  solidBehaviour,
  SURFACE_PROPS,
  type SurfaceSchema,
} from './surface.js';

/** A primitive's geometry has unit size and is shared. Its own measures are numbers of the instance. */
interface Primitive<S extends Schema> {
  name: string;
  props: S;
  side?: Side;
  geometry(segments?: number): Geometry;
  measure(solid: Solid, values: Values<S>): void;
  /** The width of its picture over its height. */
  aspect(values: Values<S>): number;
}

function primitiveDefinition<const S extends Schema>(primitive: Primitive<S>): Definition<S & SurfaceSchema> {
  const { name, props, side = 'front', geometry, measure, aspect } = primitive;
  function create(node: PictureNode) {
    const values = node.values as Values<S>;
    const dress = (solid: Solid) => {
      dressSurface(solid);
      measure(solid, values);
    };
    return solidBehaviour(node, {
      reads: [...MATERIAL_PROPS, 'segments'],
      make: () => [
        new Solid(node, geometry(values.segments as number | undefined), materialOf(node.values, side), dress),
      ],
      aspect: () => aspect(values),
    });
  }
  return { name, role: 'mesh', props: { ...props, ...SURFACE_PROPS }, create: (node) => create(node as PictureNode) };
}

const ROUND_PROPS = {
  /** The facets around it, up to 1024. By default it has as many as its size in the picture calls for. */
  segments: { type: 'number', min: 3, range: [3, 96], step: 1, parse: checkSegments },
} as const;

export const planeDefinition = /* @__PURE__ */ primitiveDefinition({
  name: 'PlaneMesh',
  props: {
    /** `[width, height]` in scene units, or one length for both. */
    size: { type: 'point', default: [1, 1], parse: toPoint },
    /** The cells along each side, which show in a wireframe and under `vertex` shading. */
    segments: { type: 'number', default: 1, min: 1, range: [1, 64], step: 1, parse: checkSegments },
  },
  side: 'both',
  geometry: (segments = 1) => planeGeometry(segments),
  measure: (solid, { size }) => solid.stretch(size[0], size[1], 1),
  aspect: ({ size }) => size[0] / size[1],
});

export const boxDefinition = /* @__PURE__ */ primitiveDefinition({
  name: 'BoxMesh',
  props: {
    /** `[width, height, depth]` in scene units, or one length for all. */
    size: { type: 'vector', default: [1, 1, 1], parse: toVector },
  },
  geometry: boxGeometry,
  measure: (solid, { size }) => solid.stretch(size[0], size[1], size[2]),
  aspect: ({ size }) => size[0] / size[1],
});

export const sphereDefinition = /* @__PURE__ */ primitiveDefinition({
  name: 'SphereMesh',
  props: {
    /** From its centre to its surface, in scene units. */
    radius: { type: 'number', default: 0.5, min: 0, range: [0, 2] },
    segments: ROUND_PROPS.segments,
  },
  geometry: sphereGeometry,
  measure: (solid, { radius }) => solid.stretch(radius, radius, radius),
  aspect: () => 2,
});

export const cylinderDefinition = /* @__PURE__ */ primitiveDefinition({
  name: 'CylinderMesh',
  props: {
    /** From its axis to its side, in scene units. */
    radius: { type: 'number', default: 0.5, min: 0, range: [0, 2] },
    /** The radius at the top, where that is another. 0 makes a cone. */
    topRadius: { type: 'number', min: 0, range: [0, 2] },
    /** Its length along the y axis, in scene units. */
    height: { type: 'number', default: 1, min: 0, range: [0, 4] },
    segments: ROUND_PROPS.segments,
  },
  geometry: cylinderGeometry,
  measure(solid, { radius, topRadius = radius, height }) {
    const widest = Math.max(radius, topRadius);
    solid.stretch(widest, height, widest);
    solid.data[FORM] = (topRadius - radius) / widest || 0;
  },
  aspect: ({ radius, topRadius = radius, height }) => (Math.PI * (radius + topRadius)) / height,
});

export const torusDefinition = /* @__PURE__ */ primitiveDefinition({
  name: 'TorusMesh',
  props: {
    /** From its centre to the middle of the tube, in scene units. */
    radius: { type: 'number', default: 0.5, min: 0, range: [0, 2] },
    /** The radius of the tube, in scene units. */
    tube: { type: 'number', default: 0.2, min: 0, range: [0, 1] },
    segments: ROUND_PROPS.segments,
  },
  geometry: torusGeometry,
  measure(solid, { radius, tube }) {
    const outer = radius + tube;
    const form = (solid.data[FORM] = tube / outer || 0);
    solid.stretch(outer, outer, outer);
    solid.reach(1, 1, form);
  },
  aspect: ({ radius, tube }) => radius / tube,
});
