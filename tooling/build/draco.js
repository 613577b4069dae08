import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const GLUE = /draco3d\/draco_decoder_nodejs\.js$/;

/** What the script asks of Node and of module loaders, with what takes its place. We hand it its WebAssembly. */
const REPLACEMENTS = /** @type {const} */ ([
  [/require\("node:fs"\)|__filename|__dirname/g, 'undefined'],
  [/globalThis\.process/g, 'undefined'],
  [/process\.argv/g, '[]'],
  [/"draco_decoder\.wasm"/g, '""'],
  [/typeof exports==="object"&&typeof module[^]*$/g, 'export default DracoDecoderModule;'],
]);

/**
 * Makes Draco's script an ES module for browsers. Its `node:fs` would break users' builds, though it never runs.
 * The package has no licence file, so the text that Apache 2.0 asks to pass on is added here.
 * @param {string} licenseFile where the build lists its libraries' licences
 * @returns {import('vite').Plugin}
 */
export const dracoPlugin = (licenseFile) => ({
  name: 'undula:draco',
  enforce: 'pre',
  transform: {
    filter: { id: GLUE },
    handler(code) {
      return REPLACEMENTS.reduce((text, [pattern, replacement]) => {
        if (!text.match(pattern)) this.error(`Draco's script no longer holds ${pattern}.`);
        return text.replace(pattern, replacement);
      }, code);
    },
  },
  writeBundle({ dir = '' }) {
    const path = join(dir, licenseFile);
    const license = readFileSync(new URL('draco-license.txt', import.meta.url), 'utf8');
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(/^## draco3d .*/m, (heading) => `${heading}\n\n${license}`),
    );
  },
});
