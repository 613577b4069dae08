const FENCE = /^([ \t]*)(`{3,}|~{3,})[ \t]*(\w*)[^\n]*\n([^]*?)^[ \t]*\2[`~]*[ \t]*$/gm;
const GIVEN = /(?:<!--|\{\/\*)\s*given\b((?:(?!-->|\*\/\})[^])*)(?:-->|\*\/\})\s*$/;
const EXTENSIONS = new Map([
  ['ts', 'ts'],
  ['typescript', 'ts'],
  ['tsx', 'tsx'],
]);

/**
 * @typedef {object} Snippet
 * @property {string} code
 * @property {string} extension
 * @property {number} line the page's line, from 1, on which the code begins
 * @property {string} given declarations from a `given` comment just above it, which readers do not see
 */

/**
 * The TypeScript code blocks of a Markdown or MDX page.
 * @param {string} page
 * @returns {Snippet[]}
 */
export function findSnippets(page) {
  const text = page.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return [...text.matchAll(FENCE)].flatMap(({ index, 3: language = '', 4: code = '' }) => {
    const extension = EXTENSIONS.get(language.toLowerCase());
    const before = text.slice(0, index);
    return extension
      ? [{ code, extension, line: before.split('\n').length + 1, given: GIVEN.exec(before)?.[1] ?? '' }]
      : [];
  });
}
