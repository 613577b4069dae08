import { parseSync, Visitor } from 'vite';

/** Stands for a `${}` while the text around it is minified: its index, between two private-use characters. */
const HOLE = /\uE000(\d+)\uE001/g;
const HOLE_EDGE = /[\uE000\uE001]/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const MARK = /\/\*\s*glsl\s*\*\/\s*$/;
const SEPARATOR = /[,;(){}[\]]/;
const JOINING_PAIR = /^([\w.]{2}|[-+*/%<>=!&|^]=|([-+<>&|^/])\2|\/\*)$/;

/**
 * Whether two characters would read differently with no space between them. A hole may hold any character.
 * @param {string} pair
 */
const needsSpace = (pair) => (HOLE_EDGE.test(pair) ? !SEPARATOR.test(pair) : JOINING_PAIR.test(pair));

/** @param {string} code */
const dropSpaces = (code) =>
  code.replace(/\s+/g, (space, /** @type {number} */ at) => {
    const before = code[at - 1];
    const after = code[at + space.length];
    if (before && after) return needsSpace(before + after) ? ' ' : '';
    return '';
  });

/** `1.0` becomes `1.` and `0.5` becomes `.5`, unless a hole beside it may hold more digits. @param {string} code */
const dropZeros = (code) =>
  code.replace(/(?<![\w.\uE001])(?:(\d+\.)0+|0(\.\d+))(?![\w.\uE000])/g, (_, whole, fraction) => whole ?? fraction);

/**
 * Removes comments, needless zeros and needless white space. A directive keeps its own line and its spaces.
 * So that any text can fill a hole or be joined to either end, a directive or a line comment included, line breaks
 * stay there too.
 * @param {string} source
 */
export function minifyGlsl(source) {
  const code = source.replaceAll('\\\n', '').replace(COMMENT, ' ');
  const ownLines = /^([ \t]*#.*|.*\uE000.*)$/m;
  const body = code
    .split(ownLines)
    .map((part) => (/^\s*#/.test(part) ? part.trim().replace(/\s+/g, ' ') : dropSpaces(dropZeros(part))))
    .filter(Boolean)
    .join('\n');
  /** @param {string} space */
  const shortest = (space) => (space.includes('\n') ? '\n' : space.slice(0, 1));
  const leading = code.slice(0, code.length - code.trimStart().length);
  return body ? shortest(leading) + body + shortest(code.slice(code.trimEnd().length)) : shortest(leading);
}

/**
 * Minifies each template literal that follows a `glsl` comment.
 * @param {string} code
 * @param {string} fileName
 */
export function minifyMarkedTemplates(code, fileName) {
  const { program, comments } = parseSync(fileName, code);
  const marks = comments.filter(({ start, end }) => MARK.test(code.slice(start, end)));
  /** @type {import('vite').ESTree.TemplateLiteral[]} Outer ones come first. */
  const templates = [];
  new Visitor({
    TemplateLiteral(node) {
      if (marks.some(({ end }) => end <= node.start && !code.slice(end, node.start).trim())) templates.push(node);
    },
  }).visit(program);

  /**
   * @param {{ start: number, end: number }} range
   * @returns {string}
   */
  function rewrite({ start, end }) {
    const template = templates.find((node) => node.start >= start && node.end <= end);
    if (!template) return code.slice(start, end);
    const { quasis, expressions } = template;
    const text = quasis.map(({ value, tail }, index) => `${value.cooked}${tail ? '' : `\uE000${index}\uE001`}`);
    const minified = minifyGlsl(text.join(''))
      .replace(/[\\`]|\$(?=\{)/g, '\\$&')
      .replace(HOLE, (_, index) => `\${${rewrite(expressions[index] ?? { start: 0, end: 0 })}}`);
    return `${code.slice(start, template.start)}\`${minified}\`${rewrite({ start: template.end, end })}`;
  }
  return rewrite({ start: 0, end: code.length });
}

/** @returns {import('vite').Plugin} */
export const minifyGlslPlugin = () => ({
  name: 'undula:minify-glsl',
  enforce: 'pre',
  transform: {
    filter: { id: { include: /\/packages\/(core|react)\/src\/.*\.tsx?$/, exclude: /\.test\./ }, code: 'glsl' },
    handler: (code, id) => ({ code: minifyMarkedTemplates(code, id) }),
  },
});
