import { imageOf } from '../bytes.js';
import { once } from '../job.js';
import { invalid } from '../limits.js';
import {
  CLAMP_TO_EDGE,
  DEFAULT_MATERIAL,
  DEFAULT_SAMPLER,
  LINEAR,
  MIRRORED_REPEAT,
  NEAREST,
  REPEAT,
} from '../material.js';
import type { ModelImage, ModelMaterial, ModelSampler, ModelTexture, Triple } from '../model.js';
import { itemOf, nameOf, number, numbers, type TextureInfo } from './schema.js';
import type { Store } from './store.js';

const WRAPS = [CLAMP_TO_EDGE, MIRRORED_REPEAT];
const MAG_FILTERS = [NEAREST, LINEAR];
/** The same, then the four that use mipmaps. */
const MIN_FILTERS = [NEAREST, LINEAR, 0x2700, 0x2701, 0x2702, 0x2703];

const oneOf = <Value>(options: readonly Value[], given: unknown) => options.find((option) => option === given);
const times = ([r, g, b]: Triple, factor: number): Triple => [r * factor, g * factor, b * factor];

function transformOf(info: TextureInfo): ModelTexture['transform'] {
  const transform = info.extensions?.KHR_texture_transform;
  if (!transform) return undefined;
  const [x, y] = numbers(transform.offset, [0, 0] as [number, number], "a texture's offset");
  const [scaleX, scaleY] = numbers(transform.scale, [1, 1] as [number, number], "a texture's scale");
  const angle = number(transform.rotation, 0, "a texture's rotation");
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  // The coordinates turn anticlockwise, and v points down.
  return [cos * scaleX, -sin * scaleX, sin * scaleY, cos * scaleY, x, y];
}

/** Returns the function that reads a material by its index. Only the images that it needs are downloaded. */
export function materialReader(store: Store): (index: number | undefined) => Promise<ModelMaterial> {
  const { gltf, job } = store;

  const imageAt = once(async (uri: string) => {
    const { name, bytes } = await store.file.open(uri);
    return imageOf(name, bytes, job);
  });

  async function readImage(index: number): Promise<ModelImage> {
    const image = itemOf(gltf, 'images', index);
    if (image.uri) return imageAt(image.uri);
    const bytes = await store.view(image.bufferView);
    store.reserve(bytes.length);
    return imageOf(nameOf(image) || `images[${index}]`, bytes, job);
  }
  const imageNumbered = once((index: number) => job.optional(readImage(index)));

  const samplerNumbered = once((index: number | undefined): ModelSampler => {
    if (index === undefined) return DEFAULT_SAMPLER;
    const { wrapS, wrapT, magFilter, minFilter } = itemOf(gltf, 'samplers', index);
    return {
      wrapS: oneOf(WRAPS, wrapS) ?? REPEAT,
      wrapT: oneOf(WRAPS, wrapT) ?? REPEAT,
      magFilter: oneOf(MAG_FILTERS, magFilter),
      minFilter: oneOf(MIN_FILTERS, minFilter),
    };
  });

  async function readTexture(info: TextureInfo): Promise<ModelTexture | undefined> {
    const { sampler, source, extensions } = itemOf(gltf, 'textures', info.index);
    const index = extensions?.EXT_texture_webp?.source ?? source ?? extensions?.EXT_texture_avif?.source;
    if (index === undefined) {
      throw invalid(`textures[${info.index}] has no image that Undula reads (${Object.keys(extensions ?? {})})`);
    }
    const uvSet = info.extensions?.KHR_texture_transform?.texCoord ?? info.texCoord ?? 0;
    if (uvSet !== 0 && uvSet !== 1) throw invalid(`textures[${info.index}] needs TEXCOORD_${uvSet}, past the two read`);
    const image = await imageNumbered(index);
    return image && { image, sampler: samplerNumbered(sampler), uvSet, transform: transformOf(info) };
  }

  return once(async (index: number | undefined): Promise<ModelMaterial> => {
    if (index === undefined) return DEFAULT_MATERIAL;
    const material = itemOf(gltf, 'materials', index);
    const { pbrMetallicRoughness: pbr = {}, normalTexture: normal, occlusionTexture: occlusion } = material;
    const { KHR_materials_specular: specular, KHR_materials_sheen: sheen, ...others } = material.extensions ?? {};
    const unlit = !!others.KHR_materials_unlit;
    const litTextures = unlit ? [] : [pbr.metallicRoughnessTexture, normal, occlusion, material.emissiveTexture];
    const [baseColorTexture, metalRoughnessTexture, normalTexture, occlusionTexture, emissiveTexture] =
      await Promise.all([pbr.baseColorTexture, ...litTextures].map((info) => info && job.optional(readTexture(info))));

    const place = `a factor of materials[${index}]`;
    const factor = (given: unknown, fallback = 1) => number(given, fallback, place);
    const color = (given: unknown, name: 'emissive' | 'specularColor' | 'sheen') =>
      numbers(given, DEFAULT_MATERIAL[name], place);
    // With its mask missing, an emissive factor would light up the whole surface.
    const isUnmasked = material.emissiveTexture && !emissiveTexture;
    const glow = isUnmasked ? 0 : factor(others.KHR_materials_emissive_strength?.emissiveStrength);
    return {
      name: nameOf(material),
      baseColor: numbers(pbr.baseColorFactor, DEFAULT_MATERIAL.baseColor, place),
      baseColorTexture,
      metalness: factor(pbr.metallicFactor),
      roughness: factor(pbr.roughnessFactor),
      metalRoughnessTexture,
      normalTexture,
      normalScale: factor(normal?.scale),
      occlusionTexture,
      occlusionStrength: factor(occlusion?.strength),
      emissive: times(color(material.emissiveFactor, 'emissive'), glow),
      emissiveTexture,
      alphaMode: oneOf(['MASK', 'BLEND'] as const, material.alphaMode) ?? 'OPAQUE',
      alphaCutoff: factor(material.alphaCutoff, DEFAULT_MATERIAL.alphaCutoff),
      doubleSided: !!material.doubleSided,
      unlit,
      specular: factor(specular?.specularFactor),
      specularColor: color(specular?.specularColorFactor, 'specularColor'),
      sheen: color(sheen?.sheenColorFactor, 'sheen'),
      sheenRoughness: factor(sheen?.sheenRoughnessFactor, 0),
    };
  });
}
