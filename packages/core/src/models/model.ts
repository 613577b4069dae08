import type { Problem } from '../errors.js';

export type Triple = readonly [number, number, number];

/** A box along the axes. It holds nothing where `min` is greater than `max`. */
export interface Bounds {
  readonly min: Triple;
  readonly max: Triple;
}

/** As GL and glTF number them: points, lines, line loop, line strip, triangles, triangle strip, triangle fan. */
export type DrawMode = 0 | 1 | 2 | 3 | 4 | 5 | 6;

/**
 * Vertices, ready for upload: tightly packed floats, with compression, quantisation, morph weights and skins applied.
 * Parts share a geometry, and geometries share arrays, so the objects serve as cache keys. Never write to them.
 */
export interface ModelGeometry {
  readonly mode: DrawMode;
  /** x, y, z. Always finite. */
  readonly positions: Float32Array;
  /** Each is below the number of vertices, and none is the value that restarts a strip. */
  readonly indices?: Uint16Array | Uint32Array;
  /** x, y, z, of about unit length. Without them triangles are shaded flat, and points and lines are unlit. */
  readonly normals?: Float32Array;
  /** x, y, z and the handedness: the bitangent is `cross(normal, tangent.xyz) * tangent.w`. */
  readonly tangents?: Float32Array;
  /** u, v from the top left of an image, whatever the format. */
  readonly uvs?: Float32Array;
  /** The set that a texture with `uvSet: 1` reads. */
  readonly secondUvs?: Float32Array;
  /** Linear r, g, b and straight alpha. They multiply the base colour. */
  readonly colors?: Float32Array;
  /** Of the vertices that are drawn, before a part's matrix. */
  readonly bounds: Bounds;
  readonly triangleCount: number;
}

/** An encoded image. Decode it with `colorSpaceConversion: 'none'`, as glTF ignores colour profiles. */
export interface ModelImage {
  readonly name: string;
  readonly blob: Blob;
}

/** GL's own constants. A filter that the file leaves open is the renderer's choice. */
export interface ModelSampler {
  readonly wrapS: number;
  readonly wrapT: number;
  readonly magFilter?: number;
  readonly minFilter?: number;
}

export interface ModelTexture {
  /** The same object wherever the file uses the same image. */
  readonly image: ModelImage;
  readonly sampler: ModelSampler;
  readonly uvSet: 0 | 1;
  /** A column-major 3×2 matrix `m`: read the image at `(m[0] u + m[2] v + m[4], m[1] u + m[3] v + m[5])`. */
  readonly transform?: readonly [number, number, number, number, number, number];
}

/** glTF's metal-roughness material with its defaults filled in. Colours are linear, and multiply their textures. */
export interface ModelMaterial {
  readonly name: string;
  readonly baseColor: readonly [number, number, number, number];
  /** sRGB, with straight alpha. */
  readonly baseColorTexture?: ModelTexture;
  readonly metalness: number;
  readonly roughness: number;
  /** Linear: roughness in green, metalness in blue. */
  readonly metalRoughnessTexture?: ModelTexture;
  /** Linear, in tangent space, with green pointing up the image. */
  readonly normalTexture?: ModelTexture;
  readonly normalScale: number;
  /** Linear, in red. */
  readonly occlusionTexture?: ModelTexture;
  readonly occlusionStrength: number;
  /** Above 1 where the file gives an emissive strength. */
  readonly emissive: Triple;
  /** sRGB. */
  readonly emissiveTexture?: ModelTexture;
  readonly alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  readonly alphaCutoff: number;
  readonly doubleSided: boolean;
  readonly unlit: boolean;
  /** Multiplies all that a non-metal reflects. 1 unless the file has KHR_materials_specular. */
  readonly specular: number;
  /** Multiplies the 4% that it reflects head-on. */
  readonly specularColor: Triple;
  /** The glow of cloth at grazing angles. Black unless the file has KHR_materials_sheen. */
  readonly sheen: Triple;
  readonly sheenRoughness: number;
}

/** One geometry in one place. */
export interface ModelPart {
  /** Its node's name, else its mesh's; in an OBJ file, its object's or group's. It may be empty. */
  readonly name: string;
  readonly geometry: ModelGeometry;
  readonly material: ModelMaterial;
  /** The material that replaces `material` under a variant, by the variant's name. */
  readonly variants?: ReadonlyMap<string, ModelMaterial>;
  /** Column-major 4×4, from the geometry's space to the model's. Where it mirrors, front faces wind clockwise. */
  readonly matrix: Float32Array;
  /** Of the vertices that are drawn, after `matrix`. */
  readonly bounds: Bounds;
}

/** A loaded model: plain data, in the file's own units. */
export interface Model {
  readonly parts: readonly ModelPart[];
  /** Those that a part or one of its variants uses. */
  readonly materials: readonly ModelMaterial[];
  /** Those that one of `materials` uses. */
  readonly images: readonly ModelImage[];
  /** The names of its material variants. */
  readonly variants: readonly string[];
  /** Of all parts together. */
  readonly triangleCount: number;
  /** Of every drawn vertex, after its part's matrix. */
  readonly bounds: Bounds;
  /** What it is shown without, such as a texture or an MTL file that did not load. Report each. */
  readonly problems: readonly Problem[];
}

/** A URL, one file, or a model with its companion files as they were dropped or picked. */
export type ModelSource = string | URL | Blob | readonly File[] | FileList;

/** How far a model has downloaded. */
export interface ModelProgress {
  /** Bytes so far, of the model and its companion files. */
  readonly loaded: number;
  /** Bytes known of so far. It grows as companion files are found. */
  readonly total: number;
  /** From 0 to 1. It never falls, and is 1 only when the model is whole. */
  readonly progress: number;
}

export interface LoadModelOptions {
  /** Stops the downloads and the parsing. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ModelProgress) => void;
  /** Gets each image as soon as it has come, so that it can decode while the rest loads. */
  readonly onImage?: (image: ModelImage) => void;
  /** `use-credentials` sends cookies to other origins too, for the model and its companion files alike. */
  readonly crossOrigin?: 'anonymous' | 'use-credentials' | '';
}
