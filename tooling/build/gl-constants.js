import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const declarations = readFileSync(createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'), 'utf8');
const contexts = declarations.match(/^interface WebGL2?RenderingContextBase \{[^]*?^\}/gm)?.join() ?? '';
const VALUES = new Map(
  [...contexts.matchAll(/readonly ([A-Z]\w*): (\w+);/g)].map(([, name, value]) => [name, Number(value)]),
);

/**
 * Writes each `gl.NAME` as its number, which is shorter and which no bundler can know.
 * @param {string} code
 */
export const inlineGlConstants = (code) =>
  code.replace(/(?<![\w.#])gl\.([A-Z]\w*)/g, (whole, name) => `${VALUES.get(name) ?? whole}`);

/** @returns {import('vite').Plugin} */
export const glConstantsPlugin = () => ({
  name: 'undula:gl-constants',
  enforce: 'pre',
  transform: {
    filter: { id: { include: /\/packages\/core\/src\/.*\.ts$/, exclude: /\.test\./ }, code: 'gl.' },
    handler: (code) => ({ code: inlineGlConstants(code) }),
  },
});
