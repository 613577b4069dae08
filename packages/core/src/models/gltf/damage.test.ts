import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeDraco, writeMeshopt, writePlain } from '../../../../../test/gltf-compressed.js';
import { TRIANGLE, type GltfWriter } from '../../../../../test/gltf.js';
import { drawn, loadsSoundlyOrRefuses, refusalOf } from '../../../../../test/models.js';
import { loadModel } from '../load-model.js';

/** Uses as much of the format as a small file can. */
function writeRich(): GltfWriter {
  const file = writePlain();
  const indices = { bufferView: file.view(new Uint8Array([1])), componentType: 5121 };
  const sparse = { count: 1, indices, values: { bufferView: 0 } };
  const info = { index: file.texture(), texCoord: 0, extensions: { KHR_texture_transform: { scale: [2, 2] } } };
  const pbrMetallicRoughness = { baseColorFactor: [1, 1, 1, 1], roughnessFactor: 1, baseColorTexture: info };
  const attributes = {
    NORMAL: file.accessor('VEC3', TRIANGLE, { sparse }),
    JOINTS_0: file.accessor('VEC4', new Uint8Array(12)),
    WEIGHTS_0: file.accessor('VEC4', new Float32Array(12).fill(0.25)),
  };
  const extensions = { KHR_materials_variants: { mappings: [{ material: 0, variants: [0] }] } };
  const material = file.add('materials', { pbrMetallicRoughness, emissiveFactor: [0, 0, 0] });
  const targets = [{ POSITION: attributes.NORMAL }];
  const node = { children: [0], skin: file.add('skins', { joints: [0] }), rotation: [0, 0, 0, 1], scale: [1, 2, 3] };
  file.add('scenes', {
    nodes: [file.node({ attributes, material, targets, extensions, mode: 4 }, node, { weights: [1] })],
  });
  file.json.extensions = { KHR_materials_variants: { variants: [{ name: 'only' }] } };
  return file;
}

/** A codec may start a triangle at any corner, and put triangles in any order. */
async function cornersOf(file: GltfWriter): Promise<string[]> {
  const [{ geometry }] = (await loadModel(file.glb())).parts;
  const uvs = drawn(geometry, 'uvs');
  const corners = drawn(geometry).map((position, i) => `${position} ${uvs[i]}`);
  return corners.map((corner, i) => `${corner} to ${corners[i % 3 === 2 ? i - 2 : i + 1]}`).sort();
}

test.for([
  ['meshopt', writeMeshopt],
  ['Draco', writeDraco],
] as const)('%s gives the triangles that went in', async ([, write]) => {
  expect(await cornersOf(await write())).toEqual(await cornersOf(writePlain()));
});

test('a GLB file that is cut anywhere is refused as cut short', async () => {
  const file = writePlain().glb();
  for (let length = 4; length < file.size; length += 7) {
    expect(await refusalOf(file.slice(0, length))).toMatch(/^invalid-file .*cut short/);
  }
});

/** Every value in some JSON, as the object that holds it and its key. */
const placesIn = (json: object): [object, string][] =>
  Object.entries(json).flatMap(([key, value]) => [[json, key], ...(value instanceof Object ? placesIn(value) : [])]);

const ODD_VALUES = [
  undefined,
  null,
  -1,
  0,
  1,
  2,
  3,
  5,
  0.5,
  5121,
  5126,
  2 ** 32,
  1e300,
  '',
  '1',
  'VEC4',
  'length',
  [],
  [0],
  {},
];
const numRuns = Number(process.env.FUZZ_RUNS ?? 150);

describe.for([
  ['a rich file', writeRich],
  ['a meshopt file', writeMeshopt],
  ['a Draco file', writeDraco],
] as const)('%s gives a sound model or a Problem', ([, write]) => {
  const changes = <Value>(value: fc.Arbitrary<Value>) =>
    fc.array(fc.tuple(fc.noBias(fc.nat()), value), { minLength: 1, maxLength: 3 });

  test('with odd values in its JSON', async () => {
    const file = await write();
    const original = file.json;
    const outcomes = new Set();
    const property = fc.asyncProperty(changes(fc.constantFrom(...ODD_VALUES)), async (edits) => {
      const places = placesIn((file.json = structuredClone(original)));
      for (const [at, value] of edits) Reflect.set(...places[at % places.length], structuredClone(value));
      outcomes.add(await loadsSoundlyOrRefuses(file.glb()));
    });
    await fc.assert(property, { seed: 5, numRuns });
    expect(outcomes.size).toBe(2);
  });

  test('with changed bytes', async () => {
    const file = await write();
    const original = new Uint8Array(await file.glb().arrayBuffer());
    const property = fc.asyncProperty(changes(fc.nat(255)), async (edits) => {
      const bytes = original.slice();
      // Changes to the JSON text would hardly ever get past its parser, so they go to the headers and the data.
      for (const [at, value] of edits)
        bytes[at % 8 ? bytes.length - 1 - (at % (file.binary.size + 8)) : (at >> 3) % 20] = value;
      await loadsSoundlyOrRefuses(new Blob([bytes]));
    });
    await fc.assert(property, { seed: 5, numRuns });
  });
});
