import type { Media } from '../../gl/media.js';
import { CLAMP_TO_EDGE, MIRRORED_REPEAT, NEAREST, REPEAT } from '../../models/material.js';
import {
  allPasses,
  fusedSteps,
  isPass,
  ownersOf,
  type Pass,
  type Picture,
  type Step,
  type StepOwner,
} from '../../plan/step.js';
import { fitShapeOf } from '../../sources/media-of.js';
import type { PictureNode } from '../../tree/node.js';
import { idOf, keyOf } from '../identity.js';
import type { Material, TextureMap } from './material.js';

/** A picture as a texture. A bare source is read where it is, at its own size, and anything else is drawn first. */
function mapOfPicture(picture: Picture, { repeat, displacement }: Material): TextureMap {
  const { kind, owner, samplers, uniforms } = picture.at(-1) as Step;
  const { media, hasBars, read, smooth = true } = fitShapeOf(owner as PictureNode);
  // A sheet that covers its box reaches past the edges of its picture.
  const wrap = repeat ? REPEAT : displacement?.covers ? MIRRORED_REPEAT : CLAMP_TO_EDGE;
  const sampler = { wrapS: wrap, wrapT: wrap, magFilter: smooth ? undefined : NEAREST };
  const isBare = picture.length === 1 && kind === 'texture' && media && media === samplers?.map?.input;
  if (isBare && !hasBars && !read && !media.target && !repeat) {
    const fit = uniforms?.fit;
    if (!fit) return { input: media, owner, sampler };
    const matrix = [1, 0, 0, 1, 0, 0];
    const transform = () => {
      const scaleAndOffset = fit.value() as number[];
      for (let axis = 0; axis < 2; axis++) {
        matrix[3 * axis] = scaleAndOffset[axis]!;
        matrix[4 + axis] = scaleAndOffset[2 + axis]!;
      }
      return matrix;
    };
    return { input: media, owner, sampler, transform };
  }
  return { input: { layers: picture, owner }, owner, sampler, transform: repeat && [repeat[0], 0, 0, repeat[1], 0, 0] };
}

const descendants = (nodes: readonly PictureNode[]): PictureNode[] =>
  nodes.flatMap((node) => [node, ...descendants([...node.children, ...Object.values(node.slots).flat()])]);

/** Text that is the same for two pictures only if they look the same. There is none for one with a life of its own. */
function describeNodes(nodes: readonly PictureNode[]): string | undefined {
  if (nodes.some(({ moving, behaviour }) => moving || behaviour.handle)) return undefined;
  return keyOf(
    nodes.map(({ definition, values, box, activity, children }) => [
      idOf(definition),
      values,
      box,
      activity,
      children.length,
    ]),
  );
}

function describeSteps(picture: Picture): string | undefined {
  const passes = [...allPasses({ layers: picture, owner: (picture[0] as Step).owner })];
  const steps = passes.flatMap(({ layers }) => layers.flatMap((layer) => [...fusedSteps(layer)]));
  if (passes.some(({ memory }) => memory) || steps.some(({ kind }) => kind === 'custom')) return undefined;
  const inputs = steps.flatMap(({ samplers = {} }) => Object.values(samplers).map(({ input }) => input));
  return `${inputs.map((input) => (isPass(input) ? '' : idOf(input as Media)))}`;
}

interface Wearer {
  readonly nodes: readonly PictureNode[];
  readonly looks?: string;
  checkedAt: number;
}

/** The latest change to any of `things`. */
export function latestStamp(things: readonly { stamp: number }[]): number {
  let latest = 0;
  for (let at = 0; at < things.length; at++) latest = Math.max(latest, things[at]!.stamp);
  return latest;
}

/** All whose changes show in the result of a pass. */
export const ownersBehind = (pass: Pass): StepOwner[] => [...allPasses(pass)].flatMap(({ layers }) => ownersOf(layers));

function looksTheSame(wearer: Wearer): boolean {
  const stamp = latestStamp(wearer.nodes);
  if (stamp !== wearer.checkedAt && describeNodes(wearer.nodes) !== wearer.looks) return false;
  wearer.checkedAt = stamp;
  return true;
}

/** The pictures that the meshes of one step wear. Those that are equal become one texture. */
export class Wardrobe {
  readonly #outfits = new Map<unknown, { map: TextureMap; wearers: Wearer[] }>();
  /** Those who share a texture with another. */
  #sharers?: Wearer[];

  get maps(): TextureMap[] {
    return [...this.#outfits.values()].map(({ map }) => map);
  }

  wear(mesh: PictureNode, name: string, picture: Picture, material: Material): TextureMap {
    const nodes = descendants(mesh.slots[name] ?? mesh.children);
    const looks = describeNodes(nodes);
    const steps = looks && describeSteps(picture);
    const key = steps === undefined ? picture : `${looks} ${steps} ${material.repeat}`;
    const outfit = this.#outfits.get(key) ?? { map: mapOfPicture(picture, material), wearers: [] };
    this.#outfits.set(key, outfit);
    outfit.wearers.push({ nodes, looks, checkedAt: latestStamp(nodes) });
    return outfit.map;
  }

  /** Whether pictures that were taken for equal still are as they were. */
  isCurrent(): boolean {
    this.#sharers ??= [...this.#outfits.values()].flatMap(({ wearers }) => (wearers.length > 1 ? wearers : []));
    return this.#sharers.every(looksTheSame);
  }
}
