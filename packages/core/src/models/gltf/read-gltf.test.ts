import { mat4 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { GltfWriter, PNG, TRIANGLE } from '../../../../../test/gltf.js';
import { drawn, refusalOf, rounded } from '../../../../../test/models.js';
import { loadModel } from '../load-model.js';

function written(write: (file: GltfWriter) => unknown): File {
  const file = new GltfWriter();
  write(file);
  return file.glb();
}
const load = (write: (file: GltfWriter) => unknown) => loadModel(written(write));
const geometryOf = async (write: (file: GltfWriter) => unknown) => (await load(write)).parts[0].geometry;
const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

describe('accessors', () => {
  test('interleaved and quantised attributes become packed floats', async () => {
    const geometry = await geometryOf((file) => {
      const data = new Int16Array([1, 2, 3, 0, 32767, -32768, 4, 5, 6, 0, 0, 16384, -7, 8, 9, 0, 0, 0]);
      const shared = { bufferView: file.view(data, { byteStride: 12 }), componentType: 5122, count: 3 };
      const POSITION = file.add('accessors', { ...shared, type: 'VEC3' });
      const TEXCOORD_1 = file.add('accessors', { ...shared, type: 'VEC2', byteOffset: 8, normalized: true });
      const COLOR_0 = file.accessor('VEC3', new Uint8Array([255, 0, 51, 0, 0, 0, 0, 255, 0]), { normalized: true });
      file.node({
        attributes: { POSITION, TEXCOORD_1, COLOR_0 },
        indices: file.accessor('SCALAR', new Uint8Array([2, 1, 0])),
      });
    });
    expect(rounded(geometry.positions)).toEqual([1, 2, 3, 4, 5, 6, -7, 8, 9]);
    expect(rounded(geometry.secondUvs)).toEqual([1, -1, 0, 0.5, 0, 0]);
    expect(rounded(geometry.colors)).toEqual([1, 0, 0.2, 1, 0, 0, 0, 1, 0, 1, 0, 1]);
    expect(geometry.indices).toEqual(new Uint16Array([2, 1, 0]));
  });

  test('sparse values replace zeros or a base, and leave that base to its other users', async () => {
    const { parts } = await load((file) => {
      file.accessor('VEC3', TRIANGLE);
      const [base] = file.json.accessors;
      const indices = { bufferView: file.view(new Uint8Array([1])), componentType: 5121 };
      const sparse = { count: 1, indices, values: { bufferView: file.view(new Float32Array([7, 8, 9])) } };
      for (const accessor of [{ ...base, sparse }, { ...base, sparse, bufferView: undefined }, base]) {
        file.node({ attributes: { POSITION: file.add('accessors', accessor) } });
      }
    });
    expect(parts.map(({ geometry }) => [...geometry.positions])).toEqual([
      [0, 0, 0, 7, 8, 9, 0, 2, 0],
      [0, 0, 0, 7, 8, 9, 0, 0, 0],
      TRIANGLE,
    ]);
  });

  test('the index that would restart a strip is widened, and a NaN normal is zeroed', async () => {
    const geometry = await geometryOf((file) => {
      const POSITION = file.accessor('VEC3', new Float32Array(3 * 65536));
      const NORMAL = file.accessor('VEC3', new Float32Array(3 * 65536).fill(NaN));
      file.node({ attributes: { POSITION, NORMAL }, indices: file.accessor('SCALAR', new Uint16Array([0, 1, 65535])) });
    });
    expect(geometry.indices).toEqual(new Uint32Array([0, 1, 65535]));
    expect(geometry.normals.some(Number.isNaN)).toBe(false);
  });
});

describe('nodes', () => {
  test('transforms nest, instances share their geometry, and only the default scene is read', async () => {
    const model = await load((file) => {
      const child = file.node({}, { name: 'child', translation: [1, 0, 0], scale: [-1, 1, 1] });
      const parent = file.add('nodes', { mesh: 0, children: [child], rotation: QUARTER_TURN, translation: [0, 0, 5] });
      const hidden = file.node({}, { extensions: { KHR_node_visibility: { visible: false } } });
      Object.assign(file.json, { scene: 1, scenes: [{ nodes: [file.node()] }, { nodes: [parent, hidden] }] });
    });
    const [parent, child] = model.parts;
    expect(model.parts.map(({ name }) => name)).toEqual(['', 'child']);
    expect(child.geometry).toBe(parent.geometry);
    expect(rounded(child.matrix.subarray(12))).toEqual([0, 1, 5, 1]);
    expect(rounded([...model.bounds.min, ...model.bounds.max])).toEqual([-2, 0, 5, 0, 1, 5]);
    expect(model.triangleCount).toBe(2);
  });

  test('a chain deeper than the call stack loads', async () => {
    const { bounds } = await load((file) => {
      for (let i = file.node(); i < 20_000; i++) file.add('nodes', { children: [i], translation: [0, 0, 1] });
    });
    expect(bounds.max[2]).toBe(20_000);
  });

  test('GPU instancing makes a part for each copy', async () => {
    const { parts } = await load((file) => {
      const attributes = { TRANSLATION: file.accessor('VEC3', [1, 0, 0, 2, 0, 0]) };
      file.node({}, { scale: [3, 3, 3], extensions: { EXT_mesh_gpu_instancing: { attributes } } });
    });
    expect(parts.map(({ matrix }) => matrix[12])).toEqual([3, 6]);
  });

  test("a node's morph weights override its mesh's", async () => {
    const { parts } = await load((file) => {
      const targets = [{ POSITION: file.accessor('VEC3', [0, 0, 4, 0, 0, 0, 0, 0, 0]) }];
      file.node({ targets }, {}, { weights: [0.5] });
      file.add('nodes', { mesh: 0, weights: [0] });
    });
    expect(parts.map(({ geometry }) => geometry.bounds.max[2])).toEqual([2, 0]);
  });

  test("a skin follows its joints and ignores its node's place", async () => {
    const { parts, bounds } = await load((file) => {
      const joints = [file.add('nodes', {}), file.add('nodes', { translation: [10, 0, 0], rotation: QUARTER_TURN })];
      const back = (x: number) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, 0, 0, 1];
      const skin = file.add('skins', { joints, inverseBindMatrices: file.accessor('MAT4', [...back(0), ...back(1)]) });
      const attributes = {
        NORMAL: file.accessor('VEC3', [1, 0, 0, 1, 0, 0, 1, 0, 0]),
        JOINTS_0: file.accessor('VEC4', new Uint8Array([0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0])),
        WEIGHTS_0: file.accessor('VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 0.25, 0.25, 0, 0]),
      };
      file.node({ attributes }, { skin, translation: [0, 0, 99] });
    });
    expect(drawn(parts[0].geometry).flat()).toEqual([0, 0, 0, 10, 0, 0, 4, 0.5, 0]);
    expect(drawn(parts[0].geometry, 'normals').flat()).toEqual([1, 0, 0, 0, 1, 0, 0.7071, 0.7071, 0]);
    expect(bounds.max[2]).toBe(0);
  });

  test('joints that mirror leave that to the matrix, which tells the front of a face', async () => {
    const { parts, bounds } = await load((file) => {
      const skin = file.add('skins', { joints: [file.add('nodes', { scale: [1, -1, 1] })] });
      const attributes = {
        JOINTS_0: file.accessor('VEC4', new Uint8Array(12)),
        WEIGHTS_0: file.accessor('VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]),
      };
      file.node({ attributes }, { skin });
    });
    expect(mat4.determinant(parts[0].matrix)).toBe(-1);
    expect(rounded([...bounds.min, ...bounds.max])).toEqual([0, -2, 0, 1, 0, 0]);
  });

  test('a file that needs a later version of the format is refused', async () => {
    const needing = (minVersion: string) => (file: GltfWriter) => {
      file.node();
      file.json.asset = { version: '2.1', minVersion };
    };
    expect((await load(needing('2.0'))).triangleCount).toBe(1);
    await expect(load(needing('2.1'))).rejects.toThrow('needs glTF 2.1');
  });
});

describe('materials', () => {
  test('every core field arrives', async () => {
    const { materials, images } = await load((file) => {
      const sampler = file.add('samplers', { wrapS: 33648, wrapT: 33071, magFilter: 9728 });
      const index = file.texture(undefined, { sampler });
      const material = file.add('materials', {
        name: 'Brass',
        pbrMetallicRoughness: {
          baseColorFactor: [0.1, 0.2, 0.3, 0.4],
          metallicFactor: 0,
          roughnessFactor: 0.6,
          baseColorTexture: { index },
          metallicRoughnessTexture: { index },
        },
        normalTexture: { index, scale: 2 },
        occlusionTexture: { index, strength: 0.7, texCoord: 1 },
        emissiveTexture: { index },
        emissiveFactor: [1, 0.5, 0],
        alphaMode: 'MASK',
        alphaCutoff: 0,
        doubleSided: true,
        extensions: { KHR_materials_emissive_strength: { emissiveStrength: 4 } },
      });
      file.node({ material });
    });
    const texture = { image: images[0], sampler: { wrapS: 33648, wrapT: 33071, magFilter: 9728 }, uvSet: 0 };
    expect(materials).toMatchObject([
      {
        ...{ name: 'Brass', baseColor: [0.1, 0.2, 0.3, 0.4], metalness: 0, roughness: 0.6, emissive: [4, 2, 0] },
        ...{ normalScale: 2, occlusionStrength: 0.7, alphaMode: 'MASK', alphaCutoff: 0, doubleSided: true },
        ...{ baseColorTexture: texture, metalRoughnessTexture: texture, normalTexture: texture },
        ...{ emissiveTexture: texture, occlusionTexture: { ...texture, uvSet: 1 }, unlit: false },
      },
    ]);
    expect(images.map(({ blob }) => [blob.type, blob.size])).toEqual([['image/png', PNG.length]]);
  });

  test("the example of KHR_texture_transform's specification shows the image's lower left quarter", async () => {
    const { materials } = await load((file) => {
      const extensions = { KHR_texture_transform: { offset: [0, 1], rotation: Math.PI / 2, scale: [0.5, 0.5] } };
      const pbrMetallicRoughness = { baseColorTexture: { index: file.texture(), extensions } };
      file.node({ material: file.add('materials', { pbrMetallicRoughness, extensions: { KHR_materials_unlit: {} } }) });
    });
    const m = materials[0].baseColorTexture.transform;
    expect(rounded([m[4], m[5], m[0] + m[2] + m[4], m[1] + m[3] + m[5]])).toEqual([0, 1, 0.5, 0.5]);
    expect(materials[0].unlit).toBe(true);
  });

  test('variants map to materials by name', async () => {
    const model = await load((file) => {
      file.json.extensions = { KHR_materials_variants: { variants: [{ name: 'Navy' }, { name: 'Pink' }] } };
      file.json.materials = [{ name: 'plain' }, { name: 'pink' }, { name: 'unused' }];
      file.node({
        material: 0,
        extensions: { KHR_materials_variants: { mappings: [{ material: 1, variants: [1] }] } },
      });
    });
    expect(model.variants).toEqual(['Navy', 'Pink']);
    expect(model.materials.map(({ name }) => name)).toEqual(['plain', 'pink']);
    expect(model.parts[0].variants).toEqual(new Map([['Pink', model.materials[1]]]));
  });

  test('a texture that is missing or no image is left out, and named', async () => {
    const { materials, problems } = await load((file) => {
      const normalTexture = { index: file.texture({ uri: 'gone.png' }) };
      const emissiveTexture = { index: file.texture({ uri: 'data:image/png,<html>' }) };
      file.node({ material: file.add('materials', { normalTexture, emissiveTexture, emissiveFactor: [1, 1, 1] }) });
    });
    expect(materials[0]).toMatchObject({ normalTexture: undefined, emissiveTexture: undefined, emissive: [0, 0, 0] });
    expect(problems.map(({ message }) => message).sort()).toEqual([
      expect.stringContaining('gone.png is not among the given files'),
      expect.stringContaining('is not a PNG'),
    ]);
  });
});

const declared = (file: GltfWriter, count: number) =>
  file.add('accessors', { componentType: 5126, type: 'VEC3', count });

test.for<[RegExp, (file: GltfWriter) => unknown]>([
  [
    /invalid-file test.glb: .*KHR_texture_basisu \(KTX2/,
    (file) => (file.json.extensionsRequired = ['KHR_texture_basisu']),
  ],
  [/glTF version 1.0/, (file) => (file.json.asset.version = '1.0')],
  [/nothing to draw/, (file) => file.add('nodes', {})],
  [/its own ancestor/, (file) => file.node({}, { children: [0] })],
  [/materials\[3\], which does not exist/, (file) => file.node({ material: 3 })],
  [/index is 3, of only 3/, (file) => file.node({ indices: file.accessor('SCALAR', new Uint8Array([0, 1, 3])) })],
  [/NORMAL does not have 3/, (file) => file.node({ attributes: { NORMAL: file.accessor('VEC3', [0, 0, 1]) } })],
  [/not a finite/, (file) => file.node({ attributes: { POSITION: file.accessor('VEC3', [NaN, 0, 0]) } })],
  [/does not fit/, (file) => file.node({ attributes: { POSITION: file.accessor('VEC3', TRIANGLE, { count: 4 }) } })],
  [
    /limit-exceeded .*10 million triangles/,
    (file) => file.node({ attributes: { POSITION: declared(file, 30_000_003) } }),
  ],
  [/limit-exceeded .*1 GB/, (file) => file.node({ attributes: { NORMAL: declared(file, 1e9) } })],
  [
    /limit-exceeded .*250,000 parts/,
    (file) =>
      file.node({}, { extensions: { EXT_mesh_gpu_instancing: { attributes: { SCALE: declared(file, 1e6) } } } }),
  ],
])('refuses with %s', async ([message, write]) => {
  expect(await refusalOf(written(write))).toMatch(message);
});
