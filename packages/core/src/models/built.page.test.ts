import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeDraco, writeMeshopt, writePlain } from '../../../../test/gltf-compressed.js';
import { buildModules } from '../../../../tooling/build/library.js';
import { collectProblems, launchChromium } from '../../../../tooling/lib/chromium.js';
import { fromRoot } from '../../../../tooling/lib/paths.js';
import { folder, serve } from '../../../../tooling/lib/serve.js';
import { tempDir } from '../../../../tooling/lib/temp.js';

const dist = tempDir('models');
const bytesOf = async (blob: Blob) => Buffer.from(await blob.arrayBuffer());
const plain = writePlain();
const FILES = {
  '/': '<!doctype html><link rel="icon" href="/">',
  '/page.js': `globalThis.process = { env: {} };
    const { loadModel } = await import('/core/src/models/load-model.js');
    globalThis.load = (src, options) => loadModel(src, options).then((model) => model.triangleCount, String);`,
  '/draco': await bytesOf((await writeDraco()).glb()),
  '/meshopt': await bytesOf((await writeMeshopt()).glb()),
  '/embedded': plain.gltf(`data:;base64,${(await bytesOf(plain.binary)).toString('base64')}`),
  '/obj': 'v 0 0 0\nv 2 1 0\nv 0 2 0\nv 1 1 0\nf 1 2 3 4\n',
  '/private/model': plain.gltf('data.bin'),
  '/private/data.bin': await bytesOf(plain.binary),
};

let browser: Browser;
beforeAll(async () => {
  await buildModules(dist, [fromRoot('packages/core/src/models/load-model.ts')]);
  browser = await launchChromium();
}, 90_000);
afterAll(() => browser.close());

async function site(policy = '') {
  const answer = ({ url, headers }: IncomingMessage, response: ServerResponse, next: () => void) => {
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('Access-Control-Allow-Origin', headers.origin ?? '*');
    response.setHeader('Access-Control-Allow-Credentials', 'true');
    // All but the last byte, which never comes.
    if (url === '/stalled') return void response.write(FILES['/draco'].subarray(0, -1));
    if (!(url in FILES)) return next();
    response.setHeader('Content-Type', url === '/page.js' ? 'text/javascript' : 'text/html');
    response.statusCode = url.startsWith('/private') && !headers.cookie ? 403 : 200;
    response.end(FILES[url]);
  };
  const { origin, close } = await serve(answer, folder('/', dist));
  onTestFinished(close);
  return origin;
}

async function open(policy?: string) {
  const page = await browser.newPage();
  const problems = collectProblems(page);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(await site(policy));
  await page.evaluate('import("/page.js")');
  const load = (src: string, options = {}) => page.evaluate(`load('${src}', ${JSON.stringify(options)})`);
  return {
    page,
    problems,
    load,
    loadedVendors: () => asked.join().match(/(?<=vendor\/)(draco3d|meshoptimizer|earcut)/g) ?? [],
  };
}

test('the built loader names nothing of Node and no asset, and keeps its licences', () => {
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((path) => /\.\w+$/.test(path));
  expect(files.filter((path) => !path.endsWith('.js'))).toEqual([join('vendor', 'LICENSES.md')]);
  const forbidden = /["']node:|\brequire\(|import\.meta|__dirname/;
  expect(files.filter((path) => forbidden.test(readFileSync(join(dist, path), 'utf8')))).toEqual([]);
  const sections = readFileSync(join(dist, 'vendor/LICENSES.md'), 'utf8').split('\n## ').slice(1);
  const withText = sections.filter((section) => /Permission|Apache License/.test(section));
  expect(withText.map((section) => section.split(' ')[0])).toEqual(['draco3d', 'earcut', 'gl-matrix', 'meshoptimizer']);
});

test('each decoder loads when a model needs it, under a policy that allows only WebAssembly', async () => {
  const { load, problems, loadedVendors } = await open("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  const loaded = [];
  for (const path of ['/embedded', '/obj', '/meshopt', '/draco']) {
    expect(await load(path)).toBe(2);
    loaded.push([...new Set(loadedVendors())].join());
  }
  expect(loaded).toEqual(['', 'earcut', 'earcut,meshoptimizer', 'earcut,meshoptimizer,draco3d']);
  expect(problems).toEqual([]);
});

test('a decoder starts to load while its model is still coming', async () => {
  const { page, loadedVendors } = await open();
  await page.evaluate('void load("/stalled")');
  await expect.poll(loadedVendors, { timeout: 10_000 }).toContain('draco3d');
  await page.close();
});

test('a policy that forbids WebAssembly is named, and other models load', async () => {
  const { load, page } = await open("default-src 'self'");
  const uncaught = [];
  page.on('pageerror', (error) => uncaught.push(error));
  expect(await load('/draco')).toMatch(/Draco decoder .*'wasm-unsafe-eval'/);
  expect(await load('/meshopt')).toMatch(/meshopt decoder .*'wasm-unsafe-eval'/);
  expect([await load('/embedded'), uncaught]).toEqual([2, []]);
});

test('cookies go to another origin with the model and its companions, only when asked for', async () => {
  const { load, page } = await open();
  const other = await site();
  await page.context().addCookies([{ name: 'member', value: 'yes', url: other }]);
  expect(await load(`${other}/private/model`)).toMatch(/HTTP status 403/);
  expect(await load(`${other}/private/model`, { crossOrigin: 'use-credentials' })).toBe(2);
});
