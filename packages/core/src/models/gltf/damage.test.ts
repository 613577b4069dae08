import draco3d from 'draco3d';
import fc from 'fast-check';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { describe, expect, test } from 'vitest';
import { GltfWriter, TRIANGLE } from '../../../../../test/gltf.js';
import { drawn, loadsSoundlyOrRefuses, refusalOf } from '../../../../../test/models.js';
import { loadModel } from '../load-model.js';

const POSITIONS = new Float32Array([...TRIANGLE, 1, 2, 3]);
const UVS = new Uint16Array([0, 0, 65535, 0, 0, 65535, 65535, 65535]);
const INDICES = new Uint16Array([0, 1, 2, 2, 1, 3]);

function writePlain(): GltfWriter {
  const file = new GltfWriter();
  const attributes = {
    POSITION: file.accessor('VEC3', POSITIONS),
    TEXCOORD_0: file.accessor('VEC2', UVS, { normalized: true }),
  };
  file.node({ attributes, indices: file.accessor('SCALAR', INDICES) });
  return file;
}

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

async function writeMeshopt(): Promise<GltfWriter> {
  await MeshoptEncoder.ready;
  const file = writePlain();
  const buffer = file.add('buffers', { byteLength: 100 });
  [POSITIONS, UVS, INDICES].forEach((data, i) => {
    const [mode, count] = data === INDICES ? ['TRIANGLES', 6] : ['ATTRIBUTES', 4];
    const byteStride = data.byteLength / count;
    const packed = MeshoptEncoder.encodeGltfBuffer(new Uint8Array(data.buffer), count, byteStride, mode);
    const extensions = { EXT_meshopt_compression: { ...file.slice(packed), mode, count, byteStride } };
    Object.assign(file.json.bufferViews[i], { buffer, extensions });
  });
  return file;
}

async function writeDraco(): Promise<GltfWriter> {
  const draco = await draco3d.createEncoderModule({});
  const [mesh, builder, encoder] = [new draco.Mesh(), new draco.MeshBuilder(), new draco.Encoder()];
  builder.AddFacesToMesh(mesh, 2, new Uint32Array(INDICES));
  const attributes = {
    TEXCOORD_0: builder.AddUInt16Attribute(mesh, draco.TEX_COORD, 4, 2, UVS),
    POSITION: builder.AddFloatAttribute(mesh, draco.POSITION, 4, 3, POSITIONS),
  };
  const output = new draco.DracoInt8Array();
  const length = encoder.EncodeMeshToDracoBuffer(mesh, output);
  const file = writePlain();
  const bufferView = file.view(Int8Array.from({ length }, (_, i) => output.GetValue(i)));
  for (const accessor of file.json.accessors) delete accessor.bufferView;
  file.json.meshes[0].primitives[0].extensions = { KHR_draco_mesh_compression: { bufferView, attributes } };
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
