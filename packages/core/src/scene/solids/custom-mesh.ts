import { TRIANGLES } from '../../models/geometry.js';
import type { DrawMode } from '../../models/model.js';
import { equal } from '../../props/equal.js';
import type { Behaviour, Definition } from '../../tree/definition.js';
import type { PictureNode } from '../../tree/node.js';
import type { Geometry } from '../geometry/geometry.js';
import { geometryOfVertices, type VertexData, type Vertices } from '../geometry/vertices.js';
import { idOf, shared } from '../identity.js';
import { mayHaveNewTheme, readCssColor } from './css-colors.js';
import { FORM, type Material } from './material.js';
import { Solid } from './solid.js';
import {
  dressSurface,
  MATERIAL_PROPS,
  materialOf,
  solidBehaviour,
  SURFACE_PROPS,
  type SurfaceSchema,
} from './surface.js';

const MODES = ['points', 'lines', 'line-loop', 'line-strip', 'triangles', 'triangle-strip', 'triangle-fan'] as const;
const asGiven = (data: VertexData) => data;

const ownProps = {
  /** x, y and z for each vertex, in one flat list or as `[x, y, z]` or `[x, y]` each. */
  positions: { type: 'data', parse: asGiven },
  /** The vertices to draw, by number. Without it they are drawn in order. */
  indices: { type: 'data', parse: asGiven },
  /** For each vertex: a CSS colour, or sRGB red, green, blue and optionally alpha from 0 to 1. */
  colors: { type: 'data', parse: (colors: VertexData | readonly string[]) => colors },
  /** The point of the child picture at each vertex. By default the picture is projected along z. */
  uvs: { type: 'data', parse: asGiven },
  /** The way that the surface faces at each vertex. */
  normals: { type: 'data', parse: asGiven },
  /** How the vertices are joined. */
  mode: { type: 'enum', options: MODES, default: 'triangles' },
  /** The width of a point, in CSS pixels. */
  pointSize: { type: 'length', default: 4, min: 0, range: [1, 32] },
} as const;

const VERTEX_PROPS = ['positions', 'indices', 'colors', 'uvs', 'normals'];

export type CustomMeshSchema = typeof ownProps & SurfaceSchema;

/** The geometry of the first mesh with these vertices, if they are the same all through. */
function sharedGeometry(vertices: Vertices, smooths: boolean): Geometry {
  const { mode, positions = [] } = vertices;
  const make = () => ({ vertices, geometry: geometryOfVertices(vertices, smooths) });
  const key = `mesh ${mode} ${smooths} ${positions.length} ${Array.prototype.slice.call(positions, 0, 9)}`;
  const first = shared(key, make);
  const { geometry } = equal(first.vertices, vertices) ? first : make();
  // The entry lasts for as long as its geometry does.
  return Object.assign(geometry, { first });
}

function customMeshBehaviour(node: PictureNode<CustomMeshSchema>): Behaviour {
  const { values } = node;
  let vertices: Vertices | undefined;
  let smooths = false;
  let geometry: Geometry | undefined;
  let isOwn = false;
  let refusedColors: unknown;
  let traits: Partial<Material> = {};
  let made: { makeup: unknown; solids: Solid[] } | undefined;

  function readColors(): VertexData | undefined {
    const { colors } = values;
    if (typeof colors?.[0] !== 'string') return colors as VertexData | undefined;
    if (colors === refusedColors) return undefined;
    const known = node.guard(
      () => new Map([...new Set(colors as string[])].map((css) => [css, readCssColor(node, 'colors', css)])),
    );
    if (!known) refusedColors = colors;
    return known && (colors as string[]).map((css) => known.get(css) ?? []);
  }

  /** Equal meshes share a geometry. One that changes gets its own, whose buffers are then refilled in place. */
  function rebuild(force: boolean): void {
    const { positions, indices, uvs, normals, shading } = values;
    const mode = MODES.indexOf(values.mode) as DrawMode;
    const wanted = { mode, positions, indices, uvs, normals, colors: readColors() };
    const needsNormals = shading === 'pixel' || shading === 'vertex';
    if (!force && smooths === needsNormals && equal(wanted, vertices)) return;
    const hasMoved = force || (!!vertices && !equal(positions, vertices.positions));
    vertices = wanted;
    smooths = needsNormals;
    node.markChanged();
    const old = geometry;
    geometry = undefined;
    if (isOwn && old) geometry = Object.assign(old, geometryOfVertices(wanted, smooths), { version: node.stamp });
    else geometry = (hasMoved ? geometryOfVertices : sharedGeometry)(wanted, smooths);
    isOwn = hasMoved || (isOwn && !!old);

    const { bounds, colors, uvs: packedUvs } = geometry;
    const isDrawing = mode < TRIANGLES || bounds.min[2] === bounds.max[2];
    traits = {
      shading: geometry.normals ? 'pixel' : isDrawing ? 'unlit' : 'flat',
      alphaMode: colors?.some((value, at) => at % 4 === 3 && value < 1) ? 'BLEND' : undefined,
      repeat: packedUvs?.some((share) => share < 0 || share > 1) ? [1, 1] : undefined,
    };
  }

  function dress(solid: Solid): void {
    dressSurface(solid);
    solid.bounds = solid.geometry.bounds;
    solid.data[FORM] = values.pointSize * node.box.pixelRatio;
  }

  /** Vertices that only move keep their solid, and so their plan. */
  function make(): Solid[] {
    node.guard(() => rebuild(false));
    if (!geometry?.positions.length) return [];
    const { shading = traits.shading, repeat = traits.repeat } = values;
    const material = { ...materialOf({ ...values, shading, repeat }, 'both'), alphaMode: traits.alphaMode };
    const { mode, normals, colors, bounds } = geometry;
    // A drawing at one z stacks in the order given, and anything else by depth.
    const makeup = [idOf(geometry), mode, !normals, !colors, bounds.min[2] === bounds.max[2], material];
    if (!made || !equal(makeup, made.makeup)) {
      made = { makeup, solids: [new Solid(node as PictureNode, geometry, material, dress)] };
    }
    return made.solids;
  }

  const behaviour = solidBehaviour(node as PictureNode, {
    reads: [...MATERIAL_PROPS, ...VERTEX_PROPS, 'mode'],
    make,
    aspect() {
      if (values.uvs || !geometry) return 1;
      const { min, max } = geometry.bounds;
      return (max[0] - min[0]) / (max[1] - min[1]);
    },
  });
  return {
    ...behaviour,
    shape() {
      if (typeof values.colors?.[0] === 'string' && mayHaveNewTheme(node as PictureNode)) behaviour.remake();
      return behaviour.shape();
    },
    invalidate() {
      // A typed array may have been written in place.
      if (!vertices || !VERTEX_PROPS.some((name) => ArrayBuffer.isView(node.props[name]))) return;
      node.guard(() => rebuild(true));
      behaviour.remake();
    },
  };
}

export const customMeshDefinition: Definition<CustomMeshSchema> = {
  name: 'Mesh',
  role: 'mesh',
  props: /* @__PURE__ */ Object.assign({}, ownProps, SURFACE_PROPS),
  create: customMeshBehaviour,
};
