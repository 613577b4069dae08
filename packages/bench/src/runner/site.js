import { copyFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { build } from 'vite';
import { buildModules } from '../../../../tooling/build/library.js';
import { fromRoot } from '../../../../tooling/lib/paths.js';
import { folder, serve } from '../../../../tooling/lib/serve.js';
import { tempDir } from '../../../../tooling/lib/temp.js';

/** Inside the checkout, where the library's own imports resolve. */
const LIBRARY = fromRoot('node_modules/.cache/bench-library');

/**
 * Builds the library as it is published, bundles the page for production, and serves it with the two input files.
 * @param {{ photo: string, clip: string }} files
 */
export async function serveSite({ photo, clip }) {
  const outDir = tempDir('bench');
  await buildModules(LIBRARY);
  await build({
    root: fromRoot('packages/bench/src/page'),
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: [
        { find: /^undula$/, replacement: join(LIBRARY, 'react/src/index.js') },
        { find: /^undula\//, replacement: join(LIBRARY, 'react/src/') },
      ],
    },
    // gl-react's dependencies expect Node's `global`.
    define: { global: 'globalThis' },
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
  });
  /** @param {string} name @param {string} path */
  const publish = (name, path) => {
    copyFileSync(path, join(outDir, name + extname(path)));
    return `/${name}${extname(path)}`;
  };
  return { photo: publish('photo', photo), clip: publish('clip', clip), ...(await serve(folder('/', outDir))) };
}
