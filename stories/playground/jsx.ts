import { DESIGN_WIDTH, Tag, type Look } from './look.js';
import { Asset, tagsOf } from './picture.js';

const LINE_LENGTH = 88;

/** A JSX attribute has no escapes, decodes entities and folds line breaks, so only plain text may stand in quotes. */
const IS_PLAIN = /^[\p{L}\p{N} !#$%'()*+,./:;=?@_~-]*$/u;

/** Also escapes what is invisible or turns the direction of text, and the `<` that could end an inline script. */
const stringLiteral = (text: string) =>
  JSON.stringify(text).replace(/[<\p{C}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u{${character.codePointAt(0)?.toString(16)}}`;
  });

function expression(value: unknown): string {
  if (value instanceof Tag) return `<${[value.name, ...attributesOf(value)].join(' ')} />`;
  if (Array.isArray(value)) return `[${value.map(expression).join(', ')}]`;
  return typeof value === 'string' ? stringLiteral(value) : String(value);
}

function attributesOf({ props }: Tag): string[] {
  return Object.entries(props).flatMap(([name, given]) => {
    // The code asks for the camera itself.
    if (name === 'stream') return [];
    const value = given instanceof Asset ? `/${encodeURIComponent(given.name)}` : given;
    if (value === true) return name;
    return typeof value === 'string' && IS_PLAIN.test(value) ? `${name}="${value}"` : `${name}={${expression(value)}}`;
  });
}

function linesOf(tag: Tag, indent: string): string[] {
  const { name, children } = tag;
  const attributes = attributesOf(tag);
  const end = children.length ? '>' : '/>';
  const oneLine = `${indent}<${[name, ...attributes].join(' ')}${children.length ? '' : ' '}${end}`;
  const opening =
    oneLine.length <= LINE_LENGTH
      ? [oneLine]
      : [`${indent}<${name}`, ...attributes.map((attribute) => `${indent}  ${attribute}`), indent + end];
  if (!children.length) return opening;
  return [...opening, ...children.flatMap((child) => linesOf(child, `${indent}  `)), `${indent}</${name}>`];
}

const namesIn = ({ name, props, children }: Tag): string[] => [
  name,
  ...[...Object.values(props), ...children].flatMap((part) => (part instanceof Tag ? namesIn(part) : [])),
];

/** A module that draws `look` on `source`. */
export function jsxOf(source: Tag, alt: string, look: Look): string {
  const hasEffects = look.some(({ enabled }) => enabled);
  const canvas = new Tag(
    'WebGLCanvas',
    { alt, ...(hasEffects && { designWidth: DESIGN_WIDTH }) },
    tagsOf(source, look),
  );
  const names = [...new Set(namesIn(canvas))].sort();
  const oneLine = `import { ${names.join(', ')} } from 'undula';`;
  return [
    oneLine.length <= LINE_LENGTH
      ? oneLine
      : `import {\n${names.map((name) => `  ${name},\n`).join('')}} from 'undula';`,
    '',
    'export function Picture() {',
    '  return (',
    ...linesOf(canvas, '    '),
    '  );',
    '}',
    '',
  ].join('\n');
}
