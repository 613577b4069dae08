import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { basename, extname, join, relative } from 'node:path';
import { build } from 'vite';
import { buildModules } from '../../../../tooling/build/library.js';
import { fromRoot } from '../../../../tooling/lib/paths.js';
import { folder, serve } from '../../../../tooling/lib/serve.js';
import { tempDir } from '../../../../tooling/lib/temp.js';

const PAGE = fromRoot('packages/bench/src/page');
const JOBS = fromRoot('packages/bench/src/jobs');
const APP_ENDING = '.app.ts';
/** Inside the checkout, where the library's own imports resolve. */
const CACHE = fromRoot('node_modules/.cache');

/**
 * Bundles the page for production, with `entry` as its script.
 * @param {string} library
 * @param {string} entry
 * @param {string} outDir
 */
const buildPage = (library, entry, outDir) =>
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
        { find: /^undula$/, replacement: join(library, 'react/src/index.js') },
        { find: /^undula\//, replacement: join(library, 'react/src/') },
      ],
    },
    // gl-react's dependencies expect Node's `global`.
    define: { global: 'globalThis' },
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
  });

/** Builds the library as it is published, then the page, then each app by itself so that it has no other's code. */
async function buildSite() {
  const outDir = tempDir('bench');
  mkdirSync(CACHE, { recursive: true });
  const library = mkdtempSync(join(CACHE, 'bench-library-'));
  try {
    await buildModules(library);
    await buildPage(library, join(PAGE, 'main.ts'), outDir);
    const files = readdirSync(JOBS, { recursive: true, encoding: 'utf8' });
    for (const app of files.filter((file) => file.endsWith(APP_ENDING))) {
      await buildPage(library, join(JOBS, app), join(outDir, 'apps', basename(app, APP_ENDING)));
    }
  } finally {
    rmSync(library, { recursive: true });
  }
  return outDir;
}

/** Serves the site with the two input files. @param {{ photo: string, clip: string }} files */
export async function serveSite({ photo, clip }) {
  const outDir = await buildSite();
  /** @param {string} name @param {string} path */
  const publish = (name, path) => {
    copyFileSync(path, join(outDir, name + extname(path)));
    return `/${name}${extname(path)}`;
  };
  return { photo: publish('photo', photo), clip: publish('clip', clip), ...(await serve(folder('/', outDir))) };
}
