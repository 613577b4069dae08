import type { ModelFile } from '../files.js';
import { invalid } from '../limits.js';
import { CLAMP_TO_EDGE, DEFAULT_MATERIAL, DEFAULT_SAMPLER, toLinear } from '../material.js';
import type { ModelImage, ModelMaterial, ModelSampler, ModelTexture, Triple } from '../model.js';
import { Statements } from './statements.js';

/** One `newmtl` block: its numbers and its texture statements, by keyword in lower case. */
export interface MtlEntry {
  readonly file: ModelFile;
  readonly numbers: Map<string, number[]>;
  readonly maps: Map<string, string>;
}

/** OBJ says nothing of which side is the front, and its surfaces are not metals. */
export const PLAIN_MATERIAL: ModelMaterial = {
  ...DEFAULT_MATERIAL,
  baseColor: [0.6, 0.6, 0.6, 1],
  metalness: 0,
  roughness: 0.6,
  doubleSided: true,
};

const CLAMPED: ModelSampler = { wrapS: CLAMP_TO_EDGE, wrapT: CLAMP_TO_EDGE };
const WHITE: Triple = [1, 1, 1];
const OPTION = /^-(?:(o|s|t|mm)((?:\s+[-+.\d][-+.\de]*(?=\s)){1,3})|(\w+)\s+(\S+)(?=\s))\s+/i;

const share = (value: number) => Math.min(Math.max(value, 0), 1);

/** Files hold levels outside 0 to 1 too. */
export const lightOf = (level: number): number => toLinear(share(level));

/** A path as an OBJ or MTL file writes it, as a URI. One from the root of its author's disk can only mean "beside". */
export function uriOfPath(written: string): string {
  const path = written.replace(/^"(.*)"$/, '$1').replace(/\\+/g, '/');
  if (/^(https?|data|blob):/i.test(path)) return path;
  const relative = /^(\/|[a-z]:|file:)/i.test(path) ? path.slice(path.lastIndexOf('/') + 1) : path;
  return relative.replace(/[#?:]|%(?![\da-f]{2})/gi, encodeURIComponent);
}

export function parseMtl(file: ModelFile): Map<string, MtlEntry> {
  const statements = new Statements(file.bytes, file.name);
  const entries = new Map<string, MtlEntry>();
  let entry: MtlEntry | undefined;
  let hasStatements = false;
  for (let keyword; (keyword = statements.next()); hasStatements = true) {
    if (keyword === 'newmtl') entries.set(statements.name(), (entry = { file, numbers: new Map(), maps: new Map() }));
    else if (/^(map_|bump|norm)/.test(keyword)) entry?.maps.set(keyword, statements.rest());
    else if (/^(ns|d|tr|pr|pm)$/.test(keyword)) {
      statements.skip(/^-halo$/i);
      entry?.numbers.set(keyword, [statements.number()]);
    } else if (/^k[dse]$/.test(keyword) && !statements.skip(/^(spectral|xyz)$/i)) {
      // One number stands for a grey.
      const red = statements.number();
      entry?.numbers.set(keyword, [red, statements.number(red), statements.number(red)]);
    }
  }
  if (hasStatements && !entries.size) throw invalid(`${file.name} is not an MTL file in UTF-8: it has no newmtl`);
  return entries;
}

/** Splits a texture statement such as `-s 2 2 -clamp on my wood.png`. */
function parseMap(statement = ''): { path: string; options: Map<string, string[]> } {
  const options = new Map<string, string[]>();
  let path = statement;
  for (let match; (match = OPTION.exec(path)); path = path.slice(match[0].length)) {
    const [name = '', values = ''] = match.slice(1).filter(Boolean);
    options.set(name.toLowerCase(), values.toLowerCase().trim().split(/\s+/));
  }
  // Some exporters put the strength of a bump map after its file.
  return { path: path.replace(/\s-bm\s.*/, '').trim(), options };
}

/** Gives nothing for an image that did not load. */
export type OpenImage = (from: ModelFile, uri: string) => Promise<ModelImage | undefined>;

async function textureOf(entry: MtlEntry, statement: string | undefined, open: OpenImage) {
  const { path, options } = parseMap(statement);
  const image = path && (await open(entry.file, uriOfPath(path)));
  if (!image) return undefined;
  const pair = (name: string, fallback: number) =>
    [0, 1].map((i) => Number(options.get(name)?.[i]) || fallback) as [number, number];
  const [scaleU, scaleV] = pair('s', 1);
  const [u, v] = pair('o', 0);
  const isMoved = options.has('s') || options.has('o');
  return {
    image,
    sampler: options.get('clamp')?.[0] === 'on' ? CLAMPED : DEFAULT_SAMPLER,
    uvSet: 0,
    // The file's v counts from the bottom, and ours from the top.
    transform: isMoved ? [scaleU, 0, 0, scaleV, u, 1 - scaleV - v] : undefined,
  } satisfies ModelTexture;
}

function roughnessOf({ numbers }: MtlEntry): number {
  const [given] = numbers.get('pr') ?? [];
  if (given !== undefined) return share(given);
  if (numbers.get('ks')?.every((level) => !level)) return 1;
  const [exponent] = numbers.get('ns') ?? [];
  // The roughness whose highlight is as wide as that of this Blinn-Phong exponent.
  return exponent === undefined ? PLAIN_MATERIAL.roughness : (2 / (Math.max(exponent, 0) + 2)) ** 0.25;
}

/** The nearest metal-roughness material. */
export async function materialOf(name: string, entry: MtlEntry, open: OpenImage): Promise<ModelMaterial> {
  const { numbers, maps } = entry;
  // A bump statement holds heights by the format and normals by Blender's habit. Only the name tells them apart.
  const bump = maps.get('map_bump') ?? maps.get('bump');
  const normalMap = maps.get('norm') ?? (/nor(m|_|\.)|nrm|ddn|_n\./i.test(bump ?? '') ? bump : undefined);
  const [baseColorTexture, normalTexture, emissiveTexture] = await Promise.all(
    [maps.get('map_kd'), normalMap, maps.get('map_ke')].map((statement) => textureOf(entry, statement, open)),
  );
  // Exporters write a black colour beside a texture that replaces it.
  const colorOf = (keyword: string, texture: ModelTexture | undefined) => {
    const color = numbers.get(keyword)?.map(lightOf) as Triple | undefined;
    return texture && !color?.some(Boolean) ? WHITE : color;
  };
  const [r, g, b] = colorOf('kd', baseColorTexture) ?? PLAIN_MATERIAL.baseColor;
  // With its mask missing, an emissive colour would light up the whole surface.
  const isUnmasked = maps.get('map_ke') && !emissiveTexture;
  // Some exporters mean opacity by Tr, and none means a surface that cannot be seen at all.
  const [transparency = 0] = numbers.get('tr') ?? [];
  const alpha = share(numbers.get('d')?.[0] ?? (1 - transparency || 1));
  return {
    ...PLAIN_MATERIAL,
    name,
    baseColor: [r, g, b, alpha],
    baseColorTexture,
    metalness: share(numbers.get('pm')?.[0] ?? 0),
    roughness: roughnessOf(entry),
    normalTexture,
    normalScale: Number(parseMap(normalMap).options.get('bm')?.[0]) || 1,
    emissive: (!isUnmasked && colorOf('ke', emissiveTexture)) || PLAIN_MATERIAL.emissive,
    emissiveTexture,
    alphaMode: alpha < 1 || (baseColorTexture && maps.has('map_d')) ? 'BLEND' : 'OPAQUE',
  };
}
