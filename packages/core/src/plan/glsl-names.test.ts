import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { declaredNames } from './declared-names.js';
import { addSuffix, mentions } from './glsl-names.js';

const SEEDED = { seed: 4, numRuns: 300 };

/** Few names, and awkward ones, so that private, local and field names keep meeting. */
const name = fc.constantFrom('x', 'e', 'f', 'u', 'rgb', 'amount', 'amount2', 'Light', '_a', 'PI');

/**
 * Top-level GLSL, marked up with the right answer: `<x>` declares a private name, `{{x}}` is a use that follows the
 * declaration of that name if there is one, and anything else must stay as it is.
 */
const declaration = fc.tuple(name, name, name, fc.nat()).map(([a, b, c, pick]) => {
  const forms = [
    `const float <${a}> = 1.e-3 * {{${b}}} + .5f;`,
    `const highp vec3 <${a}> = vec3({{${b}}}, 2u, 0x1f), <${c}> = {{${b}}}.${c};`,
    `float <${a}>[2] = float[2]({{${b}}}, {{${c}}});`,
    `vec2[3] <${a}>;`,
    `float <${a}>(in float {{${b}}}) { float {{${c}}} = {{${b}}} . ${c}; return {{${c}}}; }`,
    `void <${a}>(out vec4 {{${b}}});`,
    `struct <${a}> { float ${b}, ${c}[2]; };`,
    `struct <${a}> { float ${b}; } <${c}>;`,
    `\n#define <${a}>({{${b}}}) ({{${b}}} * \\\n {{${c}}})\n`,
    `\n  #  define <${a}> 2.0\n`,
    `\n#ifdef {{${a}}}\n#endif\n`,
    `// float ${a}(${b}) {\n`,
    `/* const float ${a} = 1.0;\n #define ${b} */`,
  ];
  return forms[pick % forms.length];
});
const program = fc
  .tuple(fc.array(declaration, { maxLength: 6 }), fc.constantFrom(' ', '\n', '\r\n', '\t'))
  .map(([parts, gap]) => {
    const marked = parts.join(gap);
    const declared = new Set(Array.from(marked.matchAll(/<(\w+)>/g), ([, found]) => found));
    const written = (suffix: string) =>
      marked.replace(
        /<(\w+)>|\{\{(\w+)\}\}/g,
        (_, own, used) => (own ?? used) + (declared.has(own ?? used) ? suffix : ''),
      );
    return { declared, written };
  });

const code = (glsl: string) =>
  glsl
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
    .join(' ');

describe('GLSL names', () => {
  it('finds exactly what is declared at the top level', () => {
    fc.assert(
      fc.property(program, ({ declared, written }) => {
        expect(new Set(declaredNames(written('')))).toEqual(declared);
      }),
      SEEDED,
    );
  });

  it('renames every use, and no field, swizzle or number', () => {
    fc.assert(
      fc.property(program, ({ declared, written }) => {
        expect(code(addSuffix(written(''), 'U7', [...declared], []))).toBe(code(written('U7')));
      }),
      SEEDED,
    );
  });

  it('keeps every line in its place, whatever the text', () => {
    const scrap = fc.constantFrom(
      '\n',
      '\r\n',
      '//',
      '/*',
      '*/',
      '{',
      '}',
      'struct ',
      'x',
      '.',
      '#define ',
      'é',
      '\\',
      ' ',
    );
    fc.assert(
      fc.property(fc.array(scrap, { maxLength: 30 }), (scraps) => {
        const glsl = scraps.join('');
        expect(addSuffix(glsl, 'U0', declaredNames(glsl), ['x']).split('\n')).toHaveLength(glsl.split('\n').length);
      }),
      SEEDED,
    );
  });

  it('tells a prop from the built-in function of the same name', () => {
    expect(addSuffix('step (step, length(v)) * v.length() * length', 'U1', [], ['step', 'length'])).toBe(
      'step (stepU1, length(v)) * v.length() * lengthU1',
    );
  });

  it('sees a mention only in a whole word outside comments', () => {
    expect(mentions('sin(time*2.)', 'time')).toBe(true);
    expect(mentions('lifetime + time2 /* time */ // time', 'time')).toBe(false);
  });
});
