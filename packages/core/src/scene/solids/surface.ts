import { LOOK_PROPS, POSE_PROPS } from '../../mesh/mesh-props.js';
import { boxOfPixels } from '../../page/box.js';
import type { PlanInputs } from '../../plan/planner.js';
import type { Box, Picture } from '../../plan/step.js';
import { clamp } from '../../props/check.js';
import type { Values } from '../../props/schema.js';
import type { Behaviour } from '../../tree/definition.js';
import type { PictureNode } from '../../tree/node.js';
import { membersAround } from '../members.js';
import { joinSceneSteps, sceneStep } from '../scene-step.js';
import {
  COLOR,
  EMISSIVE,
  LIGHTING,
  METALNESS,
  RELIEF,
  ROUGHNESS,
  writeLinear,
  type Material,
  type Side,
} from './material.js';
import { solidsOf, type Solid } from './solid.js';

/** The props of every mesh that is not a sheet. */
export const SURFACE_PROPS = /* @__PURE__ */ Object.assign({}, POSE_PROPS, LOOK_PROPS, {
  /** The light that it gives off by itself. It lights nothing else. */
  emissive: { type: 'color' },
  /** A picture of the light that it gives off, which `emissive` tints. */
  emissiveMap: { type: 'picture' },
  /** A picture of heights, from black for low to white for high. */
  bumpMap: { type: 'picture' },
  /** A picture whose green multiplies `roughness`. */
  roughnessMap: { type: 'picture' },
  /** A picture whose blue multiplies `metalness`. */
  metalnessMap: { type: 'picture' },
  /** The strength of `normalMap` and `bumpMap`. At 1, a bump map's white is 0.02 scene units above its black. */
  relief: { type: 'number', range: [0, 4] },
  /** `[across, down]`: how many times its pictures repeat. */
  repeat: { type: 'point' },
  /** The faces that are drawn. The default is `front` for a closed shape, and otherwise `both`. */
  side: { type: 'enum', options: ['front', 'back', 'both'] },
  /** Whether it casts a `ContactShadow`, and the shadows of a `DirectionalLight` that has `shadow`. */
  castShadow: { type: 'boolean', default: true },
} as const);

export type SurfaceSchema = typeof SURFACE_PROPS;
export type SurfaceValues = Partial<Values<SurfaceSchema>>;

const WHITE = [1, 1, 1, 1];
const BLACK = [0, 0, 0, 1];
/** The colour of a mesh that has no other. */
const CLAY = [0.8, 0.81, 0.84, 1];
const DEFAULT_ROUGHNESS = 0.45;
/** A picture that wraps around a mesh may be this many times as wide as the canvas, if its source has the pixels. */
const MAX_OVERSIZE = 3;
const MAX_SIDE = 4096;
const PAINTED_TWINS = 16;

export const MATERIAL_PROPS = ['shading', 'side', 'wireframe', 'castShadow', 'repeat'];

export function materialOf(values: SurfaceValues, defaultSide: Side): Material {
  const { shading = 'pixel', side = defaultSide, wireframe = false, castShadow = true, repeat } = values;
  return { shading, side, wireframe, castsShadow: castShadow, repeat };
}

/** Writes the numbers that a mesh's own props give. */
export function dressSurface({ node, data, geometry, material }: Solid): void {
  const { color, opacity = 1, roughness, metalness, relief = 1, emissive } = node.values as SurfaceValues;
  const { slots, children } = node;
  const base = color ?? (children.length || geometry.colors || material.displacement ? WHITE : CLAY);
  writeLinear(data, COLOR, base)[COLOR + 3] = base[3]! * opacity;
  writeLinear(data, EMISSIVE, emissive ?? (slots.emissiveMap ? WHITE : BLACK));
  data[ROUGHNESS] = roughness ?? (slots.roughnessMap ? 1 : DEFAULT_ROUGHNESS);
  data[METALNESS] = metalness ?? (slots.metalnessMap ? 1 : 0);
  data[RELIEF] = relief;
  data[LIGHTING] = 1;
}

function hasKeys(record: object): boolean {
  for (const key in record) if (key) return true;
  return false;
}

/** The size of the pictures on a surface that is `aspect()` times as wide as it is tall. */
function surfaceBox(node: PictureNode, aspect: () => number): () => Box {
  let last: { side: number; shape: number; box: Box } | undefined;
  return () => {
    const { box, children, stage } = node;
    if (!children.length && !hasKeys(node.slots)) return box;
    const shape = clamp(Math.abs(aspect()) || 1, 1 / 16, 16);
    const shown = Math.max(box.pixelWidth, box.pixelHeight);
    const natural = children.length === 1 ? children[0]?.naturalSize : undefined;
    const own = natural && Math.min(natural[0], natural[1] * shape) * Math.max(1, 1 / shape);
    const side = Math.min(own ? clamp(own, shown, MAX_OVERSIZE * shown) : shown, MAX_SIDE, stage.abilities.maxSize);
    if (last?.side !== side || last.shape !== shape || last.box.pixelRatio !== box.pixelRatio) {
      const [width, height] = [Math.ceil(side * Math.min(shape, 1)), Math.ceil(side * Math.min(1 / shape, 1))];
      last = { side, shape, box: boxOfPixels(width, height, box.pixelRatio) };
    }
    return last.box;
  };
}

/** The picture of a mesh whose solids have been made. */
export function planSolids(node: PictureNode, { input, slot }: PlanInputs): Picture {
  if (!solidsOf.get(node)?.length) return [];
  const pictures: Record<string, Picture> = { baseMap: input };
  for (const name in node.slots) pictures[name] = slot(name);
  return sceneStep({ node, pictures });
}

/**
 * The twin of each mesh shows its picture over the whole box. A thousand would take the browser seconds to paint,
 * before the first frame, so all but the top few are left unpainted. Unlike `display`, this lets lazy images load.
 */
function thinOutTwin(node: PictureNode): void {
  const isBuried = !node.props.poster && !membersAround(node).includes(node, -PAINTED_TWINS);
  node.element.style.opacity = isBuried ? '0' : '';
}

export interface SolidRecipe {
  /** The props that `make` reads. A mesh that only moves or changes its numbers keeps its solids. */
  readonly reads: readonly string[];
  make(): readonly Solid[];
  /** The width of its pictures over their height. */
  aspect(): number;
}

export interface SolidBehaviour extends Behaviour {
  shape(): unknown;
  /** Has the solids made again, when something other than a prop has changed. */
  remake(): void;
}

/** The behaviour of a mesh that the scene's code draws. */
export function solidBehaviour(node: PictureNode, { reads, make, aspect }: SolidRecipe): SolidBehaviour {
  const { values } = node;
  const isAsRead = (value: unknown, at: number) => value === values[reads[at]!];
  const valueOf = (name: string) => values[name];
  let lastRead: unknown[] | undefined;
  let solids: readonly Solid[] = [];
  let wasWearing = false;
  let lastNodes: unknown;
  return {
    shape() {
      const { nodes } = node.stage.tree;
      if (nodes !== lastNodes) thinOutTwin(node);
      lastNodes = nodes;
      // Its default colour depends on whether it has children, which is no prop.
      if (wasWearing !== !!node.children.length) node.markChanged();
      wasWearing = !!node.children.length;
      if (lastRead?.every(isAsRead)) return solids;
      solidsOf.set(node, (solids = make()));
      lastRead = reads.map(valueOf);
      return solids;
    },
    remake: () => (lastRead = undefined),
    plan: (inputs) => planSolids(node, inputs),
    compose: joinSceneSteps,
    childBox: surfaceBox(node, aspect),
  };
}
