import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { basename, extname, join, relative } from 'node:path';
import { build } from 'vite';
import { fromRoot } from '../../../../tooling/lib/paths.js';
import { folder, serve } from '../../../../tooling/lib/serve.js';
import { tempDir } from '../../../../tooling/lib/temp.js';
import { BASELINE } from './contenders.js';
import { buildLibrary, LIBRARY_ENTRY } from './library.js';

const PAGE = fromRoot('packages/bench/src/page');
const JOBS = fromRoot('packages/bench/src/jobs');
const APP_ENDING = '.app.ts';
/** Inside the checkout, where the library's own imports resolve. */
const CACHE = fromRoot('node_modules/.cache');
/** How the folder of a built library is named, by which a profile knows Undula's functions. */
export const LIBRARY_FOLDER = 'bench-library-';

/**
 * Bundles the page for production, with `entry` as its script.
 * @param {string} library
 * @param {string} entry
 * @param {string} outDir
 * @param {boolean} readable keeps functions' names and modules for the profiles, where loading the code is not timed
 */
const buildPage = (library, entry, outDir, readable) =>
  build({
    root: PAGE,
    base: './',
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        transformIndexHtml: { order: 'pre', handler: (html) => html.replace('main.ts', relative(PAGE, entry)) },
      },
    ],
    resolve: {
      alias: [
        { find: /^undula$/, replacement: join(library, LIBRARY_ENTRY) },
        { find: /^undula\//, replacement: join(library, 'react/src/') },
      ],
    },
    // gl-react's dependencies expect Node's `global`.
    define: { global: 'globalThis' },
    build: { outDir, emptyOutDir: true, reportCompressedSize: false, minify: !readable, sourcemap: readable },
  });

/**
 * Builds the library as it is published, then the page, then each app by itself so that it has no other's code.
 * @param {string} source
 * @param {string} outDir
 */
async function buildSite(source, outDir) {
  mkdirSync(CACHE, { recursive: true });
  const library = mkdtempSync(join(CACHE, LIBRARY_FOLDER));
  try {
    await buildLibrary(source, library);
    await buildPage(library, join(PAGE, 'main.ts'), outDir, true);
    const files = readdirSync(JOBS, { recursive: true, encoding: 'utf8' });
    for (const app of files.filter((file) => file.endsWith(APP_ENDING))) {
      await buildPage(library, join(JOBS, app), join(outDir, 'apps', basename(app, APP_ENDING)), false);
    }
  } finally {
    rmSync(library, { recursive: true });
  }
}

/** Serves the site with the two input files. @param {import('./options.js').Options} options */
export async function serveSite({ photo, clip, library, baseline }) {
  const outDir = tempDir('bench');
  await buildSite(library, outDir);
  if (baseline) await buildSite(baseline, join(outDir, BASELINE));
  /** @param {string} name @param {string} path */
  const publish = (name, path) => {
    copyFileSync(path, join(outDir, name + extname(path)));
    return `/${name}${extname(path)}`;
  };
  return { photo: publish('photo', photo), clip: publish('clip', clip), ...(await serve(folder('/', outDir))) };
}
