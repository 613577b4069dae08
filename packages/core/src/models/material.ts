import type { ModelMaterial, ModelSampler } from './model.js';

export const REPEAT = 0x2901;
export const CLAMP_TO_EDGE = 0x812f;
export const MIRRORED_REPEAT = 0x8370;
export const NEAREST = 0x2600;
export const LINEAR = 0x2601;
/** The first of the four filters that use mipmaps. */
export const NEAREST_MIPMAP_NEAREST = 0x2700;

/** The amount of light in an sRGB level. */
export const toLinear = (srgb: number): number => (srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4);

export const DEFAULT_SAMPLER: ModelSampler = { wrapS: REPEAT, wrapT: REPEAT };

/** glTF's defaults. */
export const DEFAULT_MATERIAL: ModelMaterial = {
  name: '',
  baseColor: [1, 1, 1, 1],
  metalness: 1,
  roughness: 1,
  normalScale: 1,
  occlusionStrength: 1,
  emissive: [0, 0, 0],
  alphaMode: 'OPAQUE',
  alphaCutoff: 0.5,
  doubleSided: false,
  unlit: false,
  specular: 1,
  specularColor: [1, 1, 1],
  sheen: [0, 0, 0],
  sheenRoughness: 0,
};
