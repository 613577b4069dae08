import type { ModelMaterial, ModelTexture } from '../../models/model.js';
import type { Rgba } from '../../props/schema.js';
import { COLOR, EMISSIVE, LIGHTING, METALNESS, RELIEF, ROUGHNESS, toLinear, writeLinear } from './material.js';
import type { Material, TextureMap } from './material.js';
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

export function convertMaterial(source: ModelMaterial, model: ReadyModel, values: SurfaceValues): Material {
  const { alphaMode, alphaCutoff, occlusionTexture, occlusionStrength, specular, sheen, sheenRoughness } = source;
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
    ...(specular.some((share) => share !== 1) && { specularTint: specular }),
    ...(sheen.some(Boolean) && { sheen: [...sheen, sheenRoughness] }),
  };
  const shading = values.shading ?? (source.unlit ? 'unlit' : 'pixel');
  return { ...materialOf(values, source.doubleSided ? 'both' : 'front'), shading, alphaMode, maps, extras };
}

/** Writes a part's numbers: the file's, then the mesh's own props, then the changes for this material. */
export function dressPart({ node, data }: Solid, source: ModelMaterial, changes: MaterialChanges<Rgba> = {}): void {
  const { color: tint, opacity = 1, roughness, metalness, relief = 1, emissive } = node.values as SurfaceValues;
  const glow = changes.emissive ?? emissive;
  data.set(source.baseColor, COLOR);
  data.set(source.emissive, EMISSIVE);
  if (changes.color) writeLinear(data, COLOR, changes.color);
  else if (tint) for (let channel = 0; channel < 3; channel++) data[COLOR + channel]! *= toLinear(tint[channel]!);
  if (glow) writeLinear(data, EMISSIVE, glow);
  const ownAlpha = changes.opacity ?? (source.alphaMode === 'BLEND' ? source.baseColor[3] : 1);
  data[COLOR + 3] = ownAlpha * opacity * ((changes.color ?? tint)?.[3] ?? 1);
  data[ROUGHNESS] = changes.roughness ?? roughness ?? source.roughness;
  data[METALNESS] = changes.metalness ?? metalness ?? source.metalness;
  data[RELIEF] = source.normalScale * relief;
  data[LIGHTING] = 1;
}
