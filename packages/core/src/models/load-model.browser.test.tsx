import { expect, inject, test } from 'vitest';
import { GltfWriter } from '../../../../test/gltf.js';
import { refusalOf } from '../../../../test/models.js';
import { servedFile } from '../../../../test/server-client.js';
import { loadModel } from './load-model.js';

test('a FileList gives a model whose image the browser decodes', async () => {
  const writer = new GltfWriter();
  writer.node({
    material: writer.add('materials', { normalTexture: { index: writer.texture({ uri: 'maps/a.png' }) } }),
  });
  const picture = await (await fetch('/fixtures/quadrants.png')).blob();
  const drop = new DataTransfer();
  for (const file of [new File([picture], 'a.png'), writer.glb()]) drop.items.add(file);
  const { images } = await loadModel(drop.files);
  expect((await createImageBitmap(images[0].blob)).width).toBe((await createImageBitmap(picture)).width);
});

test('another origin without CORS is named', async () => {
  expect(await refusalOf(servedFile('/fixtures/quadrants.png').url)).toMatch(/^load-failed .*CORS/);
});

const COMPRESSED = { 'Duck-Draco/Duck.gltf': 4212, 'Pirate-Meshopt/pirate.glb': 5010 };
for (const [path, triangles] of inject('hasData') ? Object.entries(COMPRESSED) : []) {
  test(`${path} is decoded`, async () => {
    expect((await loadModel(`/data/models/gltf/${path}`)).triangleCount).toBe(triangles);
  });
}
