import type { ModelMaterial, ModelSampler } from './model.js';

export const REPEAT = 0x2901;
export const CLAMP_TO_EDGE = 0x812f;
export const MIRRORED_REPEAT = 0x8370;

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
  specular: [1, 1, 1],
  sheen: [0, 0, 0],
  sheenRoughness: 0,
};
