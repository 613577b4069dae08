import { Problem } from '../../errors.js';
import { headOf, textOf, type Bytes } from '../bytes.js';
import { invalid } from '../limits.js';
import type { Gltf } from './schema.js';

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** Extensions that a file may require. Its lights are left out as its cameras are: the scene brings both. */
const SUPPORTED = [
  'KHR_draco_mesh_compression',
  'KHR_meshopt_compression',
  'EXT_meshopt_compression',
  'KHR_mesh_quantization',
  'KHR_texture_transform',
  'KHR_materials_unlit',
  'KHR_materials_variants',
  'KHR_materials_emissive_strength',
  'KHR_node_visibility',
  'KHR_lights_punctual',
  'EXT_mesh_gpu_instancing',
  'EXT_texture_webp',
  'EXT_texture_avif',
];

const wrongVersion = (version: unknown) => invalid(`it is glTF version ${version}, and only version 2 is read`);

function splitGlb(bytes: Bytes): { json: Bytes; binary?: Bytes } {
  if (bytes.length < HEADER_BYTES) throw invalid('it is cut short inside its header');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const wordAt = (offset: number) => view.getUint32(offset, true);
  if (wordAt(4) !== 2) throw wrongVersion(wordAt(4));
  const length = wordAt(8);
  if (length > bytes.length) throw invalid(`it is cut short: ${bytes.length} of its ${length} bytes are there`);

  const chunks = new Map<string, Bytes>();
  for (let start = HEADER_BYTES + CHUNK_HEADER_BYTES; start <= length && chunks.size < 2;) {
    const end = start + wordAt(start - CHUNK_HEADER_BYTES);
    const type = headOf(bytes.subarray(start - 4), 4);
    if (end > length) throw invalid('a chunk runs past the end of the file');
    if (/^(JSON|BIN\0)/.test(type)) chunks.set(type, bytes.subarray(start, end));
    start = end + CHUNK_HEADER_BYTES;
  }
  const json = chunks.get('JSON');
  if (!json) throw invalid('it has no JSON chunk');
  return { json, binary: chunks.get('BIN\0') };
}

/** The JSON of a .gltf or .glb file, and the latter's binary chunk. Refuses what cannot be shown as it is meant. */
export function openContainer(bytes: Bytes): { gltf: Gltf; binary?: Bytes } {
  const { json, binary } = headOf(bytes, 4) === 'glTF' ? splitGlb(bytes) : { json: bytes, binary: undefined };
  let gltf: Gltf;
  try {
    // Some exporters pad the chunk with zeros, where the format asks for spaces.
    gltf = JSON.parse(textOf(json.subarray(0, json.findLastIndex(Boolean) + 1)));
  } catch (thrown) {
    throw invalid(`its JSON is cut short or malformed (${(thrown as Error).message})`, thrown);
  }
  const version = gltf?.asset?.version;
  if (!version) throw invalid('it is JSON, but not glTF: it has no asset.version');
  if (parseInt(version) !== 2) throw wrongVersion(version);
  const { minVersion } = gltf.asset ?? {};
  if (Number(minVersion) > 2) throw invalid(`it needs glTF ${minVersion}, and only version 2.0 is read`);
  const lacking = gltf.extensionsRequired?.filter((name) => !SUPPORTED.includes(name)).join(' and ');
  if (lacking) {
    const ktx2 = lacking.includes('basisu') ? ' (KTX2 textures)' : '';
    throw new Problem('invalid-file', `it requires ${lacking}${ktx2}, which Undula lacks: export it without`);
  }
  return { gltf, binary };
}
