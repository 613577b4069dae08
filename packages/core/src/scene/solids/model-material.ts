import { DEFAULT_SAMPLER, toLinear } from '../../models/material.js';
import type { ModelMaterial, ModelTexture } from '../../models/model.js';
import type { Rgba } from '../../props/schema.js';
import { COLOR, EMISSIVE, LIGHTING, METALNESS, RELIEF, ROUGHNESS, writeLinear } from './material.js';
import type { Layout, Material, TextureMap } from './material.js';
import type { ReadyModel } from './model-store.js';
import type { Solid } from './solid.js';
import { materialOf, type SurfaceValues } from './surface.js';

/** What takes the place of one material's own numbers. */
export interface MaterialChanges<Color = string> {
  /** Replaces the base colour. A texture still multiplies it. */
  color?: Color;
  /** Replaces the light that it gives off. */
  emissive?: Color;
  /** From 0 for a mirror to 1 for chalk. */
  roughness?: number;
  /** 1 for bare metal, and 0 for anything else. */
  metalness?: number;
  /** From 0 to 1. */
  opacity?: number;
}

/** A picture lies as the base colour texture did. In a quantised file, the coordinates alone mean nothing. */
function layoutOf({ baseColorTexture }: ModelMaterial, { repeat }: SurfaceValues): Layout {
  const { uvSet, sampler, transform = [1, 0, 0, 1, 0, 0] } = baseColorTexture ?? {};
  const { wrapS, wrapT } = (!repeat && sampler) || DEFAULT_SAMPLER;
  return { uvSet, wrapS, wrapT, transform: transform.map((share, at) => share * (repeat?.[at % 2] ?? 1)) };
}

export function convertMaterial(source: ModelMaterial, model: ReadyModel, values: SurfaceValues): Material {
  const {
    alphaMode,
    alphaCutoff,
    occlusionTexture,
    occlusionStrength,
    specular,
    specularColor,
    sheen,
    sheenRoughness,
  } = source;
  const maps: Record<string, TextureMap> = {};
  const add = (name: string, texture: ModelTexture | undefined, isColor = false) => {
    const input = texture && model.mediaOf(texture.image, isColor);
    if (input) maps[name] = { input, sampler: texture.sampler, uvSet: texture.uvSet, transform: texture.transform };
  };
  add('baseMap', source.baseColorTexture, true);
  add('emissiveMap', source.emissiveTexture, true);
  add('surfaceMap', source.metalRoughnessTexture);
  add('normalMap', source.normalTexture);
  add('occlusionMap', occlusionTexture);
  const extras = {
    ...(alphaMode === 'MASK' && { alphaCutoff: alphaCutoff / (source.baseColor[3] || 1e-9) }),
    ...(maps.occlusionMap && { occlusionStrength }),
    ...([specular, ...specularColor].some((share) => share !== 1) && { specular: [...specularColor, specular] }),
    ...(sheen.some(Boolean) && { sheen: [...sheen, sheenRoughness] }),
  };
  const shading = values.shading ?? (source.unlit ? 'unlit' : 'pixel');
  // A picture that may repeat is drawn to fit first, so that what its source crops stays out.
  const own = materialOf({ ...values, shading, repeat: [1, 1] }, source.doubleSided ? 'both' : 'front');
  return { ...own, alphaMode, maps, extras, layout: layoutOf(source, values) };
}

const NO_CHANGES: MaterialChanges<Rgba> = {};

/** Writes a part's numbers: the file's, then the mesh's own props, then the changes for this material. */
export function dressPart({ node, data }: Solid, source: ModelMaterial, changes = NO_CHANGES): void {
  const { color: tint, opacity = 1, roughness, metalness, relief = 1, emissive } = node.values as SurfaceValues;
  const { slots } = node;
  const glow = changes.emissive ?? emissive;
  data.set(source.baseColor, COLOR);
  data.set(source.emissive, EMISSIVE);
  if (changes.color) writeLinear(data, COLOR, changes.color);
  if (tint) for (let channel = 0; channel < 3; channel++) data[COLOR + channel]! *= toLinear(tint[channel]!);
  if (glow) writeLinear(data, EMISSIVE, glow);
  else if (slots.emissiveMap) data.fill(1, EMISSIVE, EMISSIVE + 3);
  const ownAlpha = changes.opacity ?? (source.alphaMode === 'BLEND' ? source.baseColor[3] : 1);
  data[COLOR + 3] = ownAlpha * opacity * (changes.color?.[3] ?? 1) * (tint?.[3] ?? 1);
  data[ROUGHNESS] = changes.roughness ?? roughness ?? (slots.roughnessMap ? 1 : source.roughness);
  data[METALNESS] = changes.metalness ?? metalness ?? (slots.metalnessMap ? 1 : source.metalness);
  data[RELIEF] = source.normalScale * relief;
  data[LIGHTING] = 1;
}
