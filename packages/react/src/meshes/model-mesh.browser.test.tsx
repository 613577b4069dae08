import { StrictMode } from 'react';
import { Camera, ColorTexture, ContactShadow, ImageTexture, ModelMesh, Scene, type ModelInfo } from 'undula';
import { expect, test } from 'vitest';
import { GltfWriter } from '../../../../test/gltf.js';
import { makePixels, maxDifference, pixelAt, urlOf } from '../../../../test/pixels.js';
import { centreOf, coveredArea, gap, mouseAt } from '../../../../test/scenes.js';
import { servedFile } from '../../../../test/server-client.js';
import { draw, mount, show, sleep, until } from '../../../../test/show.js';

const BOX = { width: 64, height: 64 };
const front = <Camera orthographic position={[0, 0, 5]} span={2} />;
const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const halves = { uri: urlOf(makePixels(16, 16, (x) => (x < 8 ? RED : [0, 0, 255, 100]))) };

/** An unlit unit square named Lid. Its material Paint is red, or blue in the variant Sky. */
function square(change: (material: any, file: GltfWriter) => void = () => {}, node = {}): File {
  const file = new GltfWriter();
  const paint = (baseColorFactor: number[]) => ({
    name: 'Paint',
    pbrMetallicRoughness: { baseColorFactor },
    extensions: { KHR_materials_unlit: {} },
  });
  const red = paint([1, 0, 0, 1]);
  change(red, file);
  const attributes = {
    POSITION: file.accessor('VEC3', [-0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, 0.5, 0, 0.5, -0.5, 0]),
    TEXCOORD_0: file.accessor('VEC2', [0, 0, 0, 1, 1, 0, 1, 1]),
  };
  const material = file.add('materials', red);
  const mappings = [{ material: file.add('materials', paint([0, 0, 1, 1])), variants: [0] }];
  file.json.extensions = { KHR_materials_variants: { variants: [{ name: 'Sky' }] } };
  file.add('scenes', {
    nodes: [
      file.node(
        { attributes, material, mode: 5, extensions: { KHR_materials_variants: { mappings } } },
        { name: 'Lid', ...node },
      ),
    ],
  });
  return file.glb();
}

const viewer = (props: object) => (
  <Scene>
    {front}
    <ModelMesh {...props} />
  </Scene>
);

test('it keeps its units under a camera, tells what it holds, and names the part that is clicked', async () => {
  const [infos, progress, hits] = [[] as ModelInfo[], [], []];
  const events = {
    onLoad: (info) => infos.push(info),
    onProgress: (step) => progress.push(step.progress),
    onClick: ({ name }) => hits.push(name),
  };
  const view = await show(viewer({ src: square(), ...events }), { ...BOX, wrapper: StrictMode });
  expect(coveredArea(view.pixels)).toBe(32 * 32);
  expect(infos).toMatchObject([{ variants: ['Sky'], materials: ['Paint'], parts: ['Lid'], triangleCount: 2 }]);
  expect(progress.at(-1)).toBe(1);
  mouseAt(view.root, 'click', 32, 32);
  await expect.poll(() => hits).toEqual(['Lid']);
});

test('`variant` and `materials` change it, and a name that it lacks is reported with those it has', async () => {
  const src = square();
  const view = await show(viewer({ src, variant: 'Sky' }), BOX);
  expect(centreOf(view.pixels)).toEqual(BLUE);
  expect(centreOf(await view.update(viewer({ src, materials: { Paint: { color: 'lime' } } })))).toEqual([
    0, 255, 0, 255,
  ]);
  expect(centreOf(await view.update(viewer({ src, variant: 'Sea', materials: { Trim: {} } })))).toEqual(RED);
  expect(view.errors.map(({ message }) => /"\w+", .* only \w+/.exec(message)?.[0]).sort()).toEqual([
    '"Sea", but the model has only Sky',
    '"Trim", but the model has only Paint',
  ]);
});

test.each([
  ['OPAQUE', 255],
  ['MASK', 0],
  ['BLEND', 100],
])('a texture’s alpha under %s', async (alphaMode, alpha) => {
  const src = square((material, file) =>
    Object.assign(material, { alphaMode, pbrMetallicRoughness: { baseColorTexture: { index: file.texture(halves) } } }),
  );
  const drawn = await draw(viewer({ src }), BOX);
  expect(pixelAt(drawn, 24, 32)).toEqual(RED);
  expect(gap(pixelAt(drawn, 40, 32), [0, 0, alpha && 255, alpha])).toBeLessThan(3);
});

test('a texture transform moves the texture', async () => {
  const extensions = { KHR_texture_transform: { offset: [0.5, 0] } };
  const src = square(
    (material, file) =>
      (material.pbrMetallicRoughness = { baseColorTexture: { index: file.texture(halves), extensions } }),
  );
  expect(pixelAt(await draw(viewer({ src }), BOX), 40, 32)).toEqual(RED);
});

test('a mirrored node keeps its front, and a single side is unseen from behind', async () => {
  expect(centreOf(await draw(viewer({ src: square(undefined, { scale: [-1, 1, 1] }) }), BOX))).toEqual(RED);
  expect(coveredArea(await draw(viewer({ src: square(), rotation: [0, 180, 0] }), BOX))).toBe(0);
});

test('a line with no normals takes no light, and shows its colour plus what it gives off', async () => {
  const file = new GltfWriter();
  const material = file.add('materials', {
    pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] },
    emissiveFactor: [0, 0, 1],
  });
  file.node({ attributes: { POSITION: file.accessor('VEC3', [-1, -1 / 64, 0, 1, -1 / 64, 0]) }, mode: 1, material });
  expect(centreOf(await draw(viewer({ src: file.glb() }), BOX)).slice(0, 3)).toEqual([255, 0, 255]);
});

test('normals and tangents of no length, and the clear part of a normal map, leave a face lit as it lies', async () => {
  const level = urlOf(makePixels(2, 2, () => [128, 128, 255]));
  async function lit(normal: number[], tangent: number[], props?: object) {
    const file = new GltfWriter();
    const material = file.add('materials', { normalTexture: { index: file.texture({ uri: level }) } });
    const NORMAL = file.accessor('VEC3', [...normal, 0, 0, 1, 0, 0, 1]);
    const TANGENT = file.accessor('VEC4', [...tangent, 1, 0, 0, 1, 1, 0, 0, 1]);
    file.node({ material, attributes: { NORMAL, TANGENT, TEXCOORD_0: file.accessor('VEC2', [0, 0, 1, 0, 0, 1]) } });
    return pixelAt(await draw(viewer({ src: file.glb(), ...props }), BOX), 40, 24);
  }
  const sound = await lit([0, 0, 1], [1, 0, 0, 1]);
  expect(gap(await lit([0, 0, 0], [0, 0, 0, 1]), sound)).toBeLessThan(3);
  expect(gap(await lit([0, 0, 1], [1, 0, 0, 1], { normalMap: <ColorTexture color="#0000" /> }), sound)).toBeLessThan(3);
});

test('a specular colour tints the reflection head-on, and only the factor dims it at a low angle', async () => {
  async function rimOf(KHR_materials_specular: object) {
    const src = square((material) => {
      material.pbrMetallicRoughness = { baseColorFactor: [0, 0, 0, 1], metallicFactor: 0, roughnessFactor: 0.1 };
      material.extensions = { KHR_materials_specular };
    });
    return centreOf(await draw(viewer({ src, rotation: [0, 80, 0] }), BOX))[1];
  }
  expect(await rimOf({ specularColorFactor: [0, 0, 0] })).toBeGreaterThan(0.8 * (await rimOf({})));
  expect(await rimOf({ specularFactor: 0 })).toBe(0);
});

test('one model mounted twice shows twice, and outlives the first to leave', async () => {
  const src = square(
    (material, file) => (material.pbrMetallicRoughness = { baseColorTexture: { index: file.texture(halves) } }),
  );
  const both = (xs: number[]) => (
    <Scene>
      {front}
      {xs.map((x) => (
        <ModelMesh key={x} src={src} position={[x, 0, 0]} />
      ))}
    </Scene>
  );
  const view = await show(both([-0.5, 0.5]), BOX);
  expect([pixelAt(view.pixels, 8, 32), pixelAt(view.pixels, 40, 32)]).toEqual([RED, RED]);
  view.set(both([0.5]));
  await sleep(300);
  const drawn = await view.settle();
  expect([pixelAt(drawn, 8, 32)[3], pixelAt(drawn, 40, 32)]).toEqual([0, RED]);
});

test('the poster stands in while it loads, and stays if it fails', async () => {
  const view = mount(
    <ModelMesh
      src={servedFile('/fixtures/none.glb', { cors: true, status: 404, delay: 150 }).url}
      poster="/fixtures/quadrants.png"
    />,
    BOX,
  );
  const isShown = () => view.root.querySelector('img').checkVisibility({ opacityProperty: true });
  expect([view.root.dataset.state, isShown()]).toEqual(['loading', true]);
  await until(() => view.root.dataset.state === 'fallback');
  expect([view.errors.map(({ code }) => code), isShown()]).toEqual([['load-failed'], true]);
  view.set(<ModelMesh src={square()} poster="/fixtures/quadrants.png" />);
  await until(() => view.root.dataset.state === 'ready');
  expect([centreOf(view.pixels), isShown()]).toEqual([RED, false]);
});

test('a child picture lies where the base colour texture did, and so does the uv of a hit', async () => {
  const extensions = { KHR_texture_transform: { offset: [1.5, -2], scale: [2, 1] } };
  const src = square(
    (material, file) =>
      (material.pbrMetallicRoughness = { baseColorTexture: { index: file.texture(halves), extensions } }),
  );
  const children = <ImageTexture src={urlOf(makePixels(32, 16, (x) => (x < 16 ? RED : BLUE)))} />;
  const hits = [];
  const view = await show(viewer({ src, children, onClick: ({ uv }) => hits.push(uv) }), BOX);
  expect([20, 28, 36, 44].map((x) => pixelAt(view.pixels, x, 32))).toEqual([BLUE, RED, BLUE, RED]);
  mouseAt(view.root, 'click', 28, 40);
  await until(() => hits.length);
  expect(gap(hits[0], [0.25, 0.75])).toBeLessThan(0.01);
});

test('one that joins a model which has loaded hears of its progress too', async () => {
  const src = square();
  const steps = [];
  const view = await show([<ModelMesh key="a" src={src} />], BOX);
  await view.update([
    <ModelMesh key="a" src={src} />,
    <ModelMesh key="b" src={src} onProgress={(s) => steps.push(s)} />,
  ]);
  expect(steps).toMatchObject([{ progress: 1 }]);
});

test('the framing holds through a variant, and follows a new model between other meshes', async () => {
  const [src, large] = [square(), square(undefined, { scale: [4, 4, 4] })];
  const view = await show(<ModelMesh src={src} />, BOX);
  const halved = coveredArea(await view.update(<ModelMesh src={src} scale={0.5} />));
  expect(coveredArea(await view.update(<ModelMesh src={src} scale={0.5} variant="Sky" />))).toBe(halved);

  const row = (middle: File) => [src, middle, src].map((file, at) => <ModelMesh key={at} src={file} />);
  const framed = coveredArea(await view.update(row(src)));
  expect(coveredArea(await view.update(row(large)))).toBeCloseTo(framed, -1);
});

test('a part that its node turns stands on the floor, and is framed, as if its vertices were turned', async () => {
  function wheel(corners: number[], node = {}) {
    const file = new GltfWriter();
    file.node({ attributes: { POSITION: file.accessor('VEC3', corners) }, mode: 5 }, node);
    const meshes = [<ModelMesh key="wheel" src={file.glb()} />, <ContactShadow key="floor" />];
    return draw(meshes, BOX);
  }
  const [r, eighth] = [Math.SQRT2, [0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)]];
  const turned = await wheel([0, r, -1, -r, 0, -1, r, 0, 1, 0, -r, 1], { rotation: eighth });
  expect(maxDifference(turned, await wheel([-1, 1, -1, -1, -1, -1, 1, 1, 1, 1, -1, 1]))).toBeLessThan(3);
});
