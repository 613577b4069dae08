import { NO_MEDIA, paintOnto, type Media } from '../../gl/media.js';
import { allPasses, fusedSteps, isPass, type Pass, type Picture, type Step } from '../../plan/step.js';
import type { SharedImage } from '../../sources/shared-image.js';
import type { PictureNode } from '../../tree/node.js';
import { idOf, keyOf } from '../identity.js';
import type { Material, TextureMap } from './material.js';

const REPEAT = 0x2901;
const CLAMP_TO_EDGE = 0x812f;
const NEAREST = 0x2600;

/** A picture as a texture. A bare source is read where it is, at its own size, and anything else is drawn first. */
export function mapOfPicture(picture: Picture, repeat?: readonly [number, number]): TextureMap {
  const { kind, owner, samplers, uniforms } = picture.at(-1) as Step;
  const { hasBars, read, smooth = true } = ((owner as PictureNode).shape ?? {}) as Record<string, unknown>;
  const wrap = repeat ? REPEAT : CLAMP_TO_EDGE;
  const sampler = { wrapS: wrap, wrapT: wrap, magFilter: smooth ? undefined : NEAREST };
  const fit = uniforms?.fit;
  if (picture.length === 1 && kind === 'texture' && fit && samplers?.map && !hasBars && !read && !repeat) {
    const transform = () => {
      const [width, height, x, y] = fit.value() as number[];
      return [width!, 0, 0, height!, x!, y!];
    };
    return { input: samplers.map.input as Media, owner, sampler, transform };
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

function latestStamp(nodes: readonly PictureNode[]): number {
  let latest = 0;
  for (const { stamp } of nodes) latest = Math.max(latest, stamp);
  return latest;
}

/** The pictures that the meshes of one step wear. Those that are equal become one texture. */
export class Wardrobe {
  readonly #outfits = new Map<unknown, { map: TextureMap; wearers: Wearer[] }>();

  get maps(): TextureMap[] {
    return [...this.#outfits.values()].map(({ map }) => map);
  }

  wear(mesh: PictureNode, name: string, picture: Picture, { repeat }: Material): TextureMap {
    const nodes = descendants(mesh.slots[name] ?? mesh.children);
    const looks = describeNodes(nodes);
    const steps = looks && describeSteps(picture);
    const key = steps === undefined ? picture : `${looks} ${steps} ${repeat}`;
    const outfit = this.#outfits.get(key) ?? { map: mapOfPicture(picture, repeat), wearers: [] };
    this.#outfits.set(key, outfit);
    outfit.wearers.push({ nodes, looks, checkedAt: latestStamp(nodes) });
    return outfit.map;
  }

  /** Whether pictures that were taken for equal still are as they were. */
  isCurrent(): boolean {
    for (const { wearers } of this.#outfits.values()) {
      if (wearers.length < 2) continue;
      for (const wearer of wearers) {
        const stamp = latestStamp(wearer.nodes);
        if (stamp !== wearer.checkedAt && describeNodes(wearer.nodes) !== wearer.looks) return false;
        wearer.checkedAt = stamp;
      }
    }
    return true;
  }
}

/**
 * How much shows through a surface.
 *
 * - `OPAQUE`: nothing, so its order is free.
 * - `CUT_OUT`: it may have holes, but hides what is behind the rest. Video and generated pictures count as this.
 * - `TRANSLUCENT`: it is blended over all else, from far to near.
 */
export const OPAQUE = 0;
export const CUT_OUT = 1;
export const TRANSLUCENT = 2;

const PROBE_SIDE = 64;
const clarities = /* @__PURE__ */ new WeakMap<object, number>();

export function clarityOf(input: Media | Pass): number {
  const { pixels } = input as Partial<SharedImage>;
  if (!clarities.has(input) && pixels?.width && 'viewers' in input) {
    const probe = paintOnto(document.createElement('canvas'), pixels, PROBE_SIDE, PROBE_SIDE, {
      willReadFrequently: true,
    });
    let [solid, partial] = [0, 0];
    try {
      const { data } = (probe.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, PROBE_SIDE, PROBE_SIDE);
      for (let at = 3; at < data.length; at += 4) {
        if (data[at] === 255) solid++;
        else if (data[at]) partial++;
      }
    } catch {
      // Pixels from another origin cannot be uploaded either, and that is where they are reported.
    }
    clarities.set(input, solid === PROBE_SIDE ** 2 ? OPAQUE : partial > solid ? TRANSLUCENT : CUT_OUT);
  }
  // An image that is still to come is most likely a photograph, whose program can link meanwhile.
  return clarities.get(input) ?? (input === NO_MEDIA ? OPAQUE : CUT_OUT);
}
