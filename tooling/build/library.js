// A git install runs this with only the root's devDependencies.
import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { fromRoot, root } from '../lib/paths.js';
import { dracoPlugin } from './draco.js';
import { glConstantsPlugin } from './gl-constants.js';
import { minifyGlslPlugin } from './minify-glsl.js';

/** @type {Record<'exports' | 'dependencies' | 'peerDependencies', Record<string, string | { default: string }>>} */
const manifest = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));

const entries = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : fromRoot(target.default.replace(/^\.\/dist(.*)\.js$/, 'packages$1.ts')),
);
const installedBeside = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const LICENSE_FILE = 'vendor/LICENSES.md';

/**
 * Libraries are bundled, so that only the functions in use ship. npm leaves any node_modules folder out of a package.
 * @param {{ name: string }} chunk
 */
const fileNameOf = ({ name }) => `${name.replace(/.*node_modules\//, 'vendor/')}.js`;

/**
 * Compiles each module that the package's `exports` reach to a file of its own, which lets users' bundlers drop whole
 * modules and keeps each `'use client'`. Library mode leaves `process.env.NODE_ENV` to them too.
 * @param {string} outDir
 * @param {string[]} [entry] other modules to start from
 */
export async function buildModules(outDir, entry = entries) {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [minifyGlslPlugin(), glConstantsPlugin(), dracoPlugin(LICENSE_FILE)],
    oxc: { jsx: { runtime: 'automatic', development: false } },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2022',
      minify: false,
      license: { fileName: LICENSE_FILE },
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        treeshake: { moduleSideEffects: false },
        optimization: { inlineConst: { mode: 'all' } },
        checks: { moduleLevelDirective: false },
        external: (id) => installedBeside.some((name) => id === name || id.startsWith(`${name}/`)),
        output: { preserveModules: true, preserveModulesRoot: fromRoot('packages'), entryFileNames: fileNameOf },
      },
    },
  });
}
