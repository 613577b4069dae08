import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PNG } from '../../../../../test/gltf.js';
import { drawn, loadsSoundlyOrRefuses, refusalOf, rounded } from '../../../../../test/models.js';
import { loadModel } from '../load-model.js';

const OBJ = `mtllib my box.mtl
o Lid
v 0 0 0
v 1.5 0 0
v 1.5 1 0
v 0 1 0
vt 0 0
vt 1 0.25
vn 0 0 2
usemtl Material #25
f 1/1/1 2/2/1 3/2/1 4/1/1
`;
const MTL = `newmtl Material #25
Kd 1 0.5 0
Ns 30
d 0.5
map_Kd -s 2 4 -o 0.5 0 0 -clamp on maps\\old wood.png
`;
const CORNERS = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n';

const objFile = (text: string) => new File([text], 'box.obj');
const filesOf = (obj: string, mtl: string) => [
  new File([PNG], 'Old Wood.PNG'),
  new File([mtl], 'my box.mtl'),
  objFile(obj),
];
const load = (obj: string, mtl = '') => loadModel(filesOf(obj, mtl));

test('names match however their accents and spaces were saved', async () => {
  const { parts, problems } = await load(
    OBJ.replace('Material #25', 'Rose\u0301\xa0paint'),
    MTL.replace('Material #25', 'Rosé paint'),
  );
  expect([parts[0].material.name, parts[0].material.baseColor[3], problems]).toEqual(['Rosé paint', 0.5, []]);
});

test('names that Windows saved in its own encoding stay apart', async () => {
  const saved = (text: string, name: string) => new File([Buffer.from(text, 'latin1')], name);
  const { parts, problems } = await loadModel([
    saved(`mtllib a.mtl\n${CORNERS}usemtl Grün\nf 1 2 3\nusemtl Grön\nf 1 2 4\n`, 'a.obj'),
    saved('newmtl Grün\nKd 0 1 0\nmap_Kd Tür.png\nnewmtl Grön\nKd 0 0 1\n', 'a.mtl'),
    new File([PNG], 'Tür.png'),
  ]);
  expect(parts.map(({ material }) => `${material.name} ${material.baseColor}`)).toEqual([
    'Grün 0,1,0,1',
    'Grön 0,0,1,1',
  ]);
  expect(problems).toEqual([]);
});

test('a material gives off no light once its mask is missing', async () => {
  const { materials } = await load(OBJ, `${MTL}Ke 1 1 1\nmap_Ke gone.png\n`);
  expect(materials[0].emissive).toEqual([0, 0, 0]);
});

test('reads a face with its material', async () => {
  const { parts, problems } = await load(OBJ, MTL);
  const [{ name, geometry, material }] = parts;
  expect([name, parts.length, problems]).toEqual(['Lid', 1, []]);
  expect(drawn(geometry).join(' ')).toBe('0,0,0 1.5,0,0 1.5,1,0 0,0,0 1.5,1,0 0,1,0');
  expect(drawn(geometry, 'uvs').slice(0, 2).flat()).toEqual([0, 1, 1, 0.75]);
  expect(drawn(geometry, 'normals')[0]).toEqual([0, 0, 1]);
  expect(rounded(material.baseColor)).toEqual([1, 0.214, 0, 0.5]);
  expect(material).toMatchObject({ name: 'Material #25', metalness: 0, roughness: 0.5, alphaMode: 'BLEND' });
  expect(material.baseColorTexture).toMatchObject({ sampler: { wrapS: 33071 }, transform: [2, 0, 0, 4, 0.5, -3] });
});

test.for<[string, (text: string) => string]>([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a BOM', (text) => `\ufeff${text}`],
  ['no last line break', (text) => text.trimEnd()],
  ['tabs, indents and blank lines', (text) => text.replace(/^(\w+) (.*)/gm, ' \t$1\t $2 \n')],
  ['comments', (text) => `# C:\\models\\\n${text.replaceAll('\n', ' # note\n')}`],
  ['capital keywords', (text) => text.replace(/^\w+/gm, (word) => word.toUpperCase())],
  ['continued lines', (text) => text.replace(/^(v \S+|f \S+) /gm, '$1 \\\r\n').replace('/1 3', '/1\\\n3')],
  ['decimal commas', (text) => text.replace('0.25', '0,25').replaceAll('1.5', '1,5')],
  ['exponents, signs and weights', (text) => text.replace('v 1.5 0 0', 'v +15E-1 0. .0 1')],
  ['relative indices', (text) => text.replace('1/1/1 2/2/1', '-4/-2/-1 -3/-1/-1')],
  ['faces before vertices', (text) => text.replace(/(v .*)(usemtl.*)/s, '$2$1')],
  ['quoted and absolute paths', (text) => text.replace('my box.mtl', '"my box.mtl"').replace('maps\\', 'C:\\Me\\')],
  ['texture points that are no number', (text) => text.replace('vt 0 0', 'vt nan -nan(ind)')],
  ['a halo and a spectrum', (text) => text.replace('d 0.5', 'd -halo 0.5\nKs spectral gold.rfl\nKe xyz 0 0 0')],
  ['a material in another case', (text) => text.replace('newmtl Material', 'newmtl MATERIAL')],
])('gives the same with %s', async ([, save]) => {
  expect(await load(save(OBJ), save(MTL))).toEqual(await load(OBJ, MTL));
});

test('any simple polygon in any plane is covered once, wound as written', async () => {
  const radii = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 24 });
  const property = fc.asyncProperty(radii, fc.nat(2), fc.constantFrom(1, -1), async (lengths, axis, side) => {
    const turn = (side * 2 * Math.PI) / lengths.length;
    const flat = lengths.map((length, i) => [length * Math.cos(i * turn), length * Math.sin(i * turn)]);
    const lines = flat.map(([x, y]) => `v ${[0, 1, 2].map((k) => [x, y, x / 3][(k + axis) % 3]).join(' ')}`);
    const model = await load(`${lines.join('\n')}\nf ${flat.map((_, i) => i + 1).join(' ')}`);
    const corners = drawn(model.parts[0].geometry).map((point) => [point[(3 - axis) % 3], point[(4 - axis) % 3]]);
    const areaOf = (ring: number[][]) =>
      ring.reduce((sum, [x, y], i) => sum + side * (ring.at(i - 1)[0] * y - x * ring.at(i - 1)[1]), 0);
    const areas = Array.from({ length: corners.length / 3 }, (_, i) => areaOf(corners.slice(3 * i, 3 * i + 3)));
    expect(model.triangleCount).toBe(lengths.length - 2);
    expect(Math.min(...areas)).toBeGreaterThan(-0.01);
    expect(areas.reduce((a, b) => a + b)).toBeCloseTo(areaOf(flat), 1);
  });
  await fc.assert(property, { seed: 5 });
});

test('a smoothing group gets shared normals, across materials, and other faces get none', async () => {
  const { parts } = await load(`${CORNERS}s 1\nf 1 2 3\nusemtl b\nf 1 4 2\ns off\nf 1 3 4`);
  expect(drawn(parts[0].geometry, 'normals').flat()).toEqual([0, 0.7071, 0.7071, 0, 0.7071, 0.7071, 0, 0, 1]);
  expect(parts.map(({ geometry }) => !!geometry.normals)).toEqual([true, true, false]);
});

test('lines, points, bare vertices and colours are read', async () => {
  const { parts } = await load(`${CORNERS}l 1 2 3\np 4 1`);
  expect(parts.map(({ geometry }) => `${geometry.mode}: ${geometry.indices}`)).toEqual(['1: 0,1,1,2', '0: 0,1']);
  for (const color of ['1 0.2 0', '255 51 0']) {
    const [{ geometry }] = (await load(`v 0 0 0\nv 1 1 1 ${color}`)).parts;
    expect([geometry.mode, ...rounded(geometry.colors)]).toEqual([0, 1, 1, 1, 1, 1, 0.0331, 0, 1]);
  }
});

test.for(['vn nan nan nan\n', 'vn -1.#IND00 -1.#IND00 -1.#IND00\n', 'vn 0 0 0\n', ''])(
  'faces whose normals are %j are shaded flat',
  async (normal) => {
    const [{ geometry }] = (await load(`${CORNERS}${normal}f 1//1 2//1 3//1\n`)).parts;
    expect([geometry.triangleCount, geometry.normals]).toEqual([1, undefined]);
  },
);

test('a normal of no length among sound ones follows its faces, even two that lie back to back', async () => {
  const { parts } = await load(`${CORNERS}vn 0 0 1\nvn 0 0 0\nf 1//1 2//2 3//1\nf 3//1 2//2 1//1\n`);
  expect(drawn(parts[0].geometry, 'normals')[1]).toEqual([0, 0, 1]);
});

describe('bad files', () => {
  test.for([
    ['v 1 x 3\n', 'box.obj: line 1: "x" is not a number'],
    [`${CORNERS}v 1 2`, 'line 5: a number is missing where the file ends'],
    [`${CORNERS}f 1 2`, 'line 5: a face lacks corners where the file ends'],
    [`${CORNERS}f 1 2 9\n\n`, 'line 5: it uses v number 9, but the file has 4'],
    [`${CORNERS}f 0 1 2\n`, '"0" is not a corner'],
    [`${CORNERS}f 1 2 -5\n`, '"-5" is not a corner'],
    [`${CORNERS}surf 0 1 0 1 1 2 3 4\n`, 'export it as polygons'],
  ])('%j is refused', async ([text, message]) => {
    expect(await refusalOf(objFile(text))).toContain(message);
  });

  test.for([
    ['<!doctype html>', 'my box.mtl is not an MTL file'],
    ['newmtl Material #25\nKd red', 'my box.mtl, line 2: "red" is not a number'],
    ['newmtl other', 'the material Material #25 is in none'],
    ['newmtl Material #25\nmap_Kd gone.png', 'gone.png is not among'],
  ])('the model is shown without the MTL %j', async ([mtl, message]) => {
    const { triangleCount, problems } = await load(OBJ, mtl);
    expect([triangleCount, ...problems.map(String)]).toEqual([2, expect.stringContaining(message)]);
  });

  test('any edits give a sound model or a Problem', async () => {
    const pieces = [
      '',
      ' ',
      '\n',
      '\r',
      '\\',
      '/',
      '-',
      '#',
      '0',
      '9',
      '1e38',
      '1e99',
      '99999999999',
      'nan',
      '\0',
      '-s ',
    ];
    const statements = ['\nf 1 3 2 4 1\n', '\ns 1\nf 1 2 3\n', '\nl 1 2\n', '\nv 1 1 1 1 1 1\n', '\ng\n', '\nvn\n'];
    const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(3), fc.constantFrom(...pieces, ...statements));
    const edited = (original: string) =>
      fc.array(edit, { maxLength: 4 }).map((edits) =>
        edits.reduce((text, [at, cut, piece]) => {
          const start = at % text.length;
          return text.slice(0, start) + piece + text.slice(start + cut);
        }, original),
      );
    const outcomes = new Set();
    const property = fc.asyncProperty(edited(OBJ), edited(MTL), async (obj, mtl) => {
      outcomes.add(await loadsSoundlyOrRefuses(filesOf(obj, mtl)));
    });
    await fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
    expect(outcomes.size).toBe(2);
  });
});
