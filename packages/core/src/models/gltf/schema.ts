import { invalid } from '../limits.js';

/** The parts of glTF 2.0 that are read. A file may break these types, so values are checked where they are used. */
export interface Gltf {
  asset?: { version?: string; minVersion?: string };
  extensionsRequired?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: GltfNode[];
  meshes?: { name?: string; primitives: Primitive[]; weights?: number[] }[];
  skins?: { joints: number[]; inverseBindMatrices?: number }[];
  accessors?: Accessor[];
  bufferViews?: BufferView[];
  buffers?: { uri?: string; byteLength: number }[];
  materials?: Material[];
  textures?: { sampler?: number; source?: number; extensions?: Record<string, { source?: number }> }[];
  samplers?: { wrapS?: number; wrapT?: number; magFilter?: number; minFilter?: number }[];
  images?: { name?: string; uri?: string; bufferView?: number }[];
  extensions?: { KHR_materials_variants?: { variants?: { name: string }[] } };
}

/** Accessors by the attribute's name. */
export type Attributes = Record<string, number | undefined>;

export interface GltfNode {
  name?: string;
  children?: number[];
  mesh?: number;
  skin?: number;
  weights?: number[];
  matrix?: number[];
  translation?: number[];
  rotation?: number[];
  scale?: number[];
  extensions?: { EXT_mesh_gpu_instancing?: { attributes: Attributes }; KHR_node_visibility?: { visible?: boolean } };
}

export interface Primitive {
  attributes: Attributes;
  indices?: number;
  material?: number;
  mode?: number;
  targets?: Attributes[];
  extensions?: {
    KHR_draco_mesh_compression?: { bufferView: number; attributes: Attributes };
    KHR_materials_variants?: { mappings: { material: number; variants: number[] }[] };
  };
}

export interface Region {
  bufferView?: number;
  byteOffset?: number;
}

export interface Accessor extends Region {
  componentType: number;
  type: string;
  count: number;
  normalized?: boolean;
  sparse?: { count: number; indices: Region & { componentType: number }; values: Region };
}

export interface Slice {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride?: number;
}

export interface MeshoptSlice extends Slice {
  count: number;
  mode: string;
  filter?: string;
}

export interface BufferView extends Slice {
  extensions?: { EXT_meshopt_compression?: MeshoptSlice; KHR_meshopt_compression?: MeshoptSlice };
}

export interface TextureInfo {
  index: number;
  texCoord?: number;
  scale?: number;
  strength?: number;
  extensions?: {
    KHR_texture_transform?: { offset?: number[]; rotation?: number; scale?: number[]; texCoord?: number };
  };
}

export interface Material {
  name?: string;
  pbrMetallicRoughness?: {
    baseColorFactor?: number[];
    baseColorTexture?: TextureInfo;
    metallicFactor?: number;
    roughnessFactor?: number;
    metallicRoughnessTexture?: TextureInfo;
  };
  normalTexture?: TextureInfo;
  occlusionTexture?: TextureInfo;
  emissiveTexture?: TextureInfo;
  emissiveFactor?: number[];
  alphaMode?: string;
  alphaCutoff?: number;
  doubleSided?: boolean;
  extensions?: {
    KHR_materials_unlit?: object;
    KHR_materials_emissive_strength?: { emissiveStrength?: number };
    KHR_materials_specular?: { specularFactor?: number; specularColorFactor?: number[] };
    KHR_materials_sheen?: { sheenColorFactor?: number[]; sheenRoughnessFactor?: number };
  };
}

type ListName = {
  [Name in keyof Gltf]-?: NonNullable<Gltf[Name]> extends object[] ? Name : never;
}[keyof Gltf];

/** Follows a reference. */
export function itemOf<Name extends ListName>(gltf: Gltf, list: Name, index: unknown): NonNullable<Gltf[Name]>[number] {
  const item = Number.isInteger(index) ? gltf[list]?.[index as number] : undefined;
  if (typeof item !== 'object' || !item) throw invalid(`it refers to ${list}[${index}], which does not exist`);
  return item;
}

/** A count, a length or an offset. */
export function whole(value: unknown, name: string): number {
  if (!Number.isInteger(value) || (value as number) < 0) throw invalid(`${name} is ${value}, not a whole number`);
  return value as number;
}

/** As many numbers as `fallback` has, which stands in for an absent list. */
export function numbers<List extends readonly number[]>(given: unknown, fallback: List, name: string): List {
  if (given == null) return fallback;
  if (Array.isArray(given) && given.length === fallback.length && given.every(Number.isFinite)) {
    return given as unknown as List;
  }
  throw invalid(`${name} is not ${fallback.length > 1 ? `${fallback.length} numbers` : 'a number'}`);
}

export const number = (given: unknown, fallback: number, name: string): number =>
  numbers([given ?? fallback], [fallback] as const, name)[0];

export const nameOf = (item: { name?: unknown }): string => (typeof item.name === 'string' ? item.name : '');
