import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { GltfWriter, PNG } from '../../../../test/gltf.js';
import { expectSound, refusalOf } from '../../../../test/models.js';
import { dataDir } from '../../../../tooling/lib/paths.js';
import { serve } from '../../../../tooling/lib/serve.js';
import { loadModel } from './load-model.js';
import type { ModelProgress } from './model.js';

const writer = new GltfWriter();
writer.node({
  material: writer.add('materials', { normalTexture: { index: writer.texture({ uri: 'maps/a%20b.png' }) } }),
});
writer.texture({ uri: 'unused.png' });
const GLTF = writer.gltf('data.bin');
const BINARY = new Uint8Array(await writer.binary.arrayBuffer());

type Answer = string | Uint8Array | ((response: ServerResponse) => void);

/** Serves `answers` by path and query until the test ends. */
async function site(answers: Record<string, Answer>) {
  const asked: string[] = [];
  const { origin, close } = await serve(({ url }, response) => {
    asked.push(url);
    const answer = answers[url] ?? (() => response.writeHead(404).end());
    if (typeof answer === 'function') answer(response);
    else response.end(answer);
  });
  onTestFinished(close);
  return { origin, asked };
}

describe('from a URL', () => {
  test('the content gives the format, and companions lie beside the end of a redirect', async () => {
    const { origin, asked } = await site({
      '/get.obj?id=1': (response) => response.writeHead(302, { Location: '/v2/model' }).end(),
      '/v2/model': `\ufeff\r\n${GLTF}`,
      '/v2/data.bin': BINARY,
      '/v2/maps/a%20b.png': PNG,
    });
    const seen: ModelProgress[] = [];
    const model = await loadModel(`${origin}/get.obj?id=1`, { onProgress: (progress) => seen.push(progress) });
    expect([model.triangleCount, model.images.length, model.problems, asked.length]).toEqual([1, 1, [], 4]);

    const shares = seen.map(({ progress }) => progress);
    const total = GLTF.length + 5 + BINARY.length + PNG.length;
    expect(shares).toEqual(shares.toSorted());
    expect(shares.indexOf(1)).toBeGreaterThan(0);
    expect(seen.filter(({ progress }) => progress === 1)).toEqual([{ loaded: total, total, progress: 1 }]);
  });

  test("a companion that is refused is asked for again with the model's query", async () => {
    const { origin } = await site({ '/m?key=7': GLTF, '/data.bin?key=7': BINARY, '/maps/a%20b.png?key=7': PNG });
    expect((await loadModel(new URL('/m?key=7', origin))).images).toHaveLength(1);
  });

  test('textures lie beside the MTL file that names them', async () => {
    const { origin } = await site({
      '/a.obj': 'mtllib looks\\a.mtl\nv 0 0 0\nusemtl m\np 1',
      '/looks/a.mtl': 'newmtl m\nmap_Kd .\\100% #1.png',
      '/looks/100%25%20%231.png': PNG,
    });
    expect((await loadModel(`${origin}/a.obj`)).images).toHaveLength(1);
  });

  test.for<[RegExp, Record<string, Answer>]>([
    [/^load-failed \S+\/m gave HTTP status 404/, {}],
    [/^load-failed .*data.bin gave HTTP status 404/, { '/m': GLTF }],
    [/^invalid-file .*data.bin is cut short: 8 of its 36/, { '/m': GLTF, '/data.bin': BINARY.slice(0, 8) }],
    [/^invalid-file .*JSON is cut short/, { '/m': GLTF.slice(0, 50) }],
    [/^invalid-file .*is a web page/, { '/m': '<!DOCTYPE html>\nv 1 2 3' }],
    [/^invalid-file .*is empty/, { '/m': '' }],
    [/^invalid-file .*a comment/, { '/m': '// Exported\n{}' }],
    [/^invalid-file .*Git LFS/, { '/m': 'version https://git-lfs.github.com/spec/v1' }],
    [
      /^load-failed .*broke off/,
      { '/m': (response) => response.write('v 0 0 0\n', () => setTimeout(() => response.destroy(), 200)) },
    ],
    // The body never comes, so only a refusal from the headers or the JSON lets these end.
    [
      /^limit-exceeded .*256 MB/,
      { '/m': (response) => response.writeHead(200, { 'Content-Length': 3e8 }).flushHeaders() },
    ],
    [
      /^limit-exceeded .*256 MB/,
      { '/m': GLTF.replace(/(buffers":\[\{"byteLength":)36/, '$13e8'), '/data.bin': () => {} },
    ],
  ])('fails with %s', async ([message, answers]) => {
    expect(await refusalOf(`${(await site(answers)).origin}/m`)).toMatch(message);
  });

  test('an abort ends the download, and rejects with its reason', async () => {
    const controller = new AbortController();
    let closed = false;
    const { origin } = await site({
      '/m': GLTF,
      '/data.bin': (response) => {
        response.on('close', () => (closed = true));
        controller.abort('no longer wanted');
      },
    });
    await expect(loadModel(`${origin}/m`, { signal: controller.signal })).rejects.toBe('no longer wanted');
    await expect.poll(() => closed).toBe(true);
  });

  test('a data URI holds a whole model', async () => {
    const gltf = writer.gltf(`data:application/octet-stream;base64,${Buffer.from(BINARY).toString('base64')}`);
    expect((await loadModel(`data:model/gltf+json,${encodeURIComponent(gltf)}`)).triangleCount).toBe(1);
  });
});

describe('from files', () => {
  const inFolder = (path: string, content: BlobPart) =>
    Object.assign(new File([content], path.split('/').at(-1)), { webkitRelativePath: path });

  test('the model is found among them, and a path picks between equal names', async () => {
    const { images } = await loadModel([
      inFolder('x/notes.json', '{}'),
      inFolder('x/other/a b.png', 'wrong'),
      inFolder('x/maps/A B.png', PNG),
      inFolder('x/data.bin', BINARY),
      inFolder('x/scene.gltf', GLTF),
    ]);
    expect(images.map(({ name }) => name)).toEqual(['x/maps/A B.png']);
  });

  test('a local file sends no request', async () => {
    const { origin, asked } = await site({ '/data.bin': BINARY });
    expect(await refusalOf(new Blob([writer.gltf(`${origin}/data.bin`)]))).toMatch(/not among the given files/);
    expect(asked).toEqual([]);
  });

  test('what is too large or no source is refused', async () => {
    const large = new Blob(Array(257).fill(new Blob([new Uint8Array(2 ** 20)])));
    expect(await refusalOf(large)).toMatch(/^limit-exceeded .*256 MB/);
    for (const src of ['', [], undefined, 7, {}]) expect(await refusalOf(src as never)).toMatch(/^invalid-prop/);
  });
});

const rows = inject('hasData') ? readFileSync(join(dataDir, 'SOURCES.md'), 'utf8').match(/^\| `models\/.*/gm) : [];
for (const row of rows) {
  const path = row.split('`')[1];
  test(`${path} has its listed triangles and bounds`, async () => {
    const model = await loadModel(`${inject('otherOrigin')}/data/${path}`);
    const [, declared, min, max] = /(declared )?bounds \((.*?)\) to \((.*?)\)/.exec(row);
    const expected = `${min},${max}`.split(',').map(Number);
    // What a compressed file declares has a margin for its quantisation.
    const tolerance = Math.max(...expected.map(Math.abs)) * (declared ? 1e-3 : 1e-4);
    const errors = [...model.bounds.min, ...model.bounds.max].map((value, i) => Math.abs(value - expected[i]));
    expect(Math.max(...errors)).toBeLessThan(tolerance);
    expect(model.triangleCount).toBe(+/\*\*(\d+) triangle/.exec(row)[1]);
    expect(model.problems).toHaveLength(+row.includes('which is not here'));
    const [, parts, images] = /(\d+) drawn primitive.*?(\d+) image/.exec(row) ?? [];
    if (parts) expect([model.parts.length, model.images.length]).toEqual([+parts, +images]);
    if (model.triangleCount < 1e5) expectSound(model);
  });
}
