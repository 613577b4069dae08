// Each bundler runs with its defaults, and a warning counts as a failure.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import esbuild from 'esbuild';
import webpack from 'webpack';

const BUNDLERS = {
  async webpack(path) {
    const config = { mode: 'production', entry: './compiled/main.js', output: { path }, performance: false };
    return (await promisify(webpack)(config)).toJson('errors-warnings');
  },
  esbuild(outdir) {
    return esbuild.build({ entryPoints: ['src/main.tsx'], outdir, bundle: true, splitting: true, format: 'esm' });
  },
};

const name = process.argv[2];
const outDir = resolve('dist', name);
const { errors, warnings } = await BUNDLERS[name](outDir);
assert.deepEqual([...errors, ...warnings], []);
writeFileSync(`${outDir}/index.html`, readFileSync('index.html', 'utf8').replace('/src/main.tsx', '/main.js'));
