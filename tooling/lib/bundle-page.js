import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root, sourceAlias } from './paths.js';

/**
 * Bundles one entry against the kit's source into `outDir`, beside an index.html with an empty `#root`.
 * The page has no inline script or style, so it runs under a strict content security policy.
 * @param {string} entry
 * @param {string} outDir
 * @param {{ mode?: 'development' | 'production', head?: string, plugins?: import('vite').Plugin[] }} options
 */
export async function bundlePage(entry, outDir, { mode = 'development', head = '', plugins = [] } = {}) {
  const result = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins,
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    resolve: { alias: sourceAlias },
    build: {
      outDir,
      minify: false,
      cssCodeSplit: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { input: entry, output: { entryFileNames: 'page.js' } },
    },
  });
  const styleSheets = ('output' in result ? result.output : [])
    .filter(({ fileName }) => fileName.endsWith('.css'))
    .map(({ fileName }) => `<link rel="stylesheet" href="/${fileName}">`);
  writeFileSync(
    join(outDir, 'index.html'),
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Undula</title>
<meta name="viewport" content="width=device-width, initial-scale=1">${head}${styleSheets.join('')}</head>
<body><div id="root"></div><script type="module" src="/page.js"></script></body></html>`,
  );
}
