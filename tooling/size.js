// Usage: node tooling/size.js [--modules]
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build, minifySync } from 'vite';
import { buildModules } from './build/library.js';
import { fromRoot } from './lib/paths.js';
import { tempDir } from './lib/temp.js';

/**
 * Sizes are in gzipped kilobytes of 1,000 bytes. `withLazy` also counts the chunks that load on demand.
 * A bundle that misses its `target` says so, and fails if it grows past its `ceiling`.
 */
const BUDGETS = [
  {
    name: 'Canvas, image and one colour filter',
    imports: ['WebGLCanvas', 'ImageTexture', 'SepiaFilter'],
    target: 12,
    ceiling: 19.6,
  },
  {
    name: 'The four headline components',
    imports: ['WebGLCanvas', 'VideoTexture', 'RippleMesh', 'ConvolutionFilter'],
    target: 20,
  },
  {
    name: 'A lit glTF viewer with orbit controls',
    imports: ['WebGLCanvas', 'Scene', 'ModelMesh', 'OrbitControls'],
    target: 60,
    withLazy: true,
  },
];

/** React, and the 0.9 kB with which Vite loads chunks, which an app has once for all its code. */
const NOT_OURS = /^react(-dom)?(\/|$)|vite\/preload-helper/;

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

const { values: options } = parseArgs({ options: { modules: { type: 'boolean' } } });
const packageDir = tempDir('size');

/** @param {string[]} imports */
async function bundleApp(imports) {
  const input = join(packageDir, 'app.js');
  writeFileSync(input, `export { ${imports.join(', ')} } from 'undula';`);
  const result = await build({
    root: packageDir,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, external: NOT_OURS, preserveEntrySignatures: 'allow-extension' },
    },
  });
  if (!('output' in result)) throw new Error('Vite gave no bundle.');
  return result.output.filter((file) => file.type === 'chunk');
}

/** @param {Chunk[]} chunks */
function staticallyLoaded(chunks) {
  const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
  // A Set's iterator also visits what is added on the way.
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded];
}

/**
 * The decoders of Draco, meshopt and OBJ load only for a file that needs one, and no budget counts them.
 * @param {Chunk} chunk
 */
const isDecoder = ({ facadeModuleId }) => /\/(draco|meshopt|read-obj)\.js$/.test(facadeModuleId ?? '');

/**
 * The filters and generated textures in a bundle, by the names of their files.
 * @param {Chunk[]} chunks
 */
const effectFiles = (chunks) =>
  chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .flatMap((id) => /\/(?:filters|textures)\/(?:.*\/)?(.*-(?:filter|texture))\.js$/.exec(id)?.[1] ?? []);

/** @param {Chunk[]} chunks */
const kilobytes = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;

/**
 * Each module is minified and gzipped alone, so the figures rank the modules but add up to more than the whole.
 * @param {Chunk[]} chunks
 */
function listModules(chunks) {
  const rows = chunks
    .flatMap((chunk) => Object.entries(chunk.modules))
    .map(([id, { code }]) => ({ id, code: minifySync('module.js', code ?? '').code }))
    .sort((a, b) => b.code.length - a.code.length);
  console.log('minified  gzipped  module');
  for (const { id, code } of rows.filter((row) => row.code)) {
    const name = relative(join(packageDir, 'dist'), id).replace(/.*node_modules\/|.*\0/, '');
    console.log(`${String(code.length).padStart(8)} ${String(gzipSync(code).length).padStart(8)}  ${name}`);
  }
}

copyFileSync(fromRoot('package.json'), join(packageDir, 'package.json'));
symlinkSync(fromRoot('node_modules'), join(packageDir, 'node_modules'), 'junction');
await buildModules(join(packageDir, 'dist'));

for (const { name, imports, target, ceiling = target, withLazy } of BUDGETS) {
  const chunks = (await bundleApp(imports)).filter((chunk) => !isDecoder(chunk));
  const counted = withLazy ? chunks : staticallyLoaded(chunks);
  const size = kilobytes(counted);
  const lazy = counted.length < chunks.length ? `, and ${(kilobytes(chunks) - size).toFixed(2)} kB on demand` : '';
  const verdict = size > ceiling ? 'FAIL' : size > target ? 'MISS' : 'ok  ';
  console.log(`${verdict} ${name}: ${size.toFixed(2)} kB, target ${target}${lazy}`);
  if (options.modules) listModules(counted);
  if (size > ceiling) process.exitCode = 1;

  const strays = effectFiles(chunks).filter(
    (file) => !imports.some((name) => file.replace('-', '') === name.toLowerCase()),
  );
  if (!strays.length) continue;
  console.log(`FAIL It carries effects that it does not use: ${strays.join(', ')}`);
  process.exitCode = 1;
}
