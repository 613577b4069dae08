import type { ModelContents } from '../assemble.js';
import { imageOf } from '../bytes.js';
import type { ModelFile } from '../files.js';
import { IDENTITY } from '../geometry.js';
import { once, type Job } from '../job.js';
import { invalid } from '../limits.js';
import { DEFAULT_MATERIAL } from '../material.js';
import type { ModelGeometry, ModelMaterial } from '../model.js';
import { materialOf, parseMtl, PLAIN_MATERIAL, uriOfPath, type MtlEntry } from './mtl.js';
import { geometryBuilder } from './obj-geometry.js';
import { ObjData } from './parse-obj.js';

/** What exporters write for "no material". */
const NO_MATERIAL = /^(|none|default|\(null\))$/i;

type Library = Map<string, MtlEntry> | undefined;

const looseName = (name: string) => name.toLowerCase().replace(/\s+/g, ' ');

/** Returns the function that reads a material by name. A library that did not load is undefined. */
function materialReader(libraries: Library[], plain: ModelMaterial, job: Job) {
  // The first library that has a name gives it.
  const entries = libraries.toReversed().flatMap((library) => [...(library ?? [])]);
  const exact = new Map(entries);
  const loose = new Map(entries.map(([name, entry]) => [looseName(name), entry]));
  const imagesBeside = once((from: ModelFile) =>
    once((uri: string) => job.optional(from.open(uri).then(({ name, bytes }) => imageOf(name, bytes, job)))),
  );
  return once(async (name: string): Promise<ModelMaterial> => {
    const entry = exact.get(name) ?? loose.get(looseName(name));
    if (entry) return materialOf(name, entry, (from, uri) => imagesBeside(from)(uri));
    const isExpected = libraries.length && libraries.every(Boolean) && !NO_MATERIAL.test(name);
    if (isExpected) job.problems.push(invalid(`the material ${name} is in none of the model's MTL files`));
    return { ...plain, name };
  });
}

/** Reads an OBJ file, with the MTL files and the images that it names. */
export async function readObj(file: ModelFile, job: Job): Promise<ModelContents> {
  const libraries = new Map<string, Promise<Library>>();
  const data = new ObjData(file.bytes);
  await data.parse(job, (path) => {
    if (libraries.has(path)) return;
    const library = job.optional(file.open(uriOfPath(path)).then(parseMtl));
    libraries.set(path, library);
    // It is awaited below, unless the parse fails first.
    library.catch(() => {});
  });
  const batches = [...data.batches.values()];

  async function readGeometries(): Promise<ModelGeometry[]> {
    const build = await geometryBuilder(data, job);
    const geometries = [];
    for (const batch of batches) geometries.push(await build(batch));
    return geometries;
  }
  async function readMaterials(): Promise<ModelMaterial[]> {
    // The colours of vertices are shown as they are.
    const plain = data.colors.length ? { ...PLAIN_MATERIAL, baseColor: DEFAULT_MATERIAL.baseColor } : PLAIN_MATERIAL;
    const read = materialReader(await Promise.all(libraries.values()), plain, job);
    return Promise.all(batches.map(({ material }) => read(material)));
  }
  const [geometries, materials] = await Promise.all([readGeometries(), readMaterials()]);

  const parts = batches.map(({ name }, i) => ({
    name,
    geometry: geometries[i] as ModelGeometry,
    material: materials[i] as ModelMaterial,
    matrix: IDENTITY,
  }));
  return { parts, variants: [] };
}
