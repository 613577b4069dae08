import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minifyGlsl, minifyMarkedTemplates } from './minify-glsl.js';

const evaluate = (code: string, hole = '') =>
  new Function('hole', `return ${minifyMarkedTemplates(code, 'shader.ts')}`)(hole);

test('drops comments and spaces', () => {
  expect(minifyGlsl('float half(float x) { // why\n  /* a\n b */ return x * 0.5;\n}')).toBe(
    'float half(float x){return x*.5;}',
  );
});

test('a number keeps its value and its type', () => {
  expect(minifyGlsl('f(10.0, 0.0, 0.05, 10.5, 1.05, 1.0e3, 100, v0.x)')).toBe('f(10.,0.,.05,10.5,1.05,1.0e3,100,v0.x)');
});

test('a directive keeps its line and the space that makes a macro no function', () => {
  expect(minifyGlsl('#version 300 es\nint a;\n  #define B  (1 + \\\n 2) // three\nint c;\n')).toBe(
    '#version 300 es\nint a;\n#define B (1 + 2)\nint c;\n',
  );
});

test('any run of tokens reads the same afterwards', () => {
  const tokens = 'x y1 2. .5 + ++ += - -- * / /= < << <= = == ! != & && | || ^ ^^ ( ) ; ? :'.split(' ');
  const lexer = /\/\/.*|\/\*.*|[\w.]+|<<=|\+\+|--|<<|&&|\|\||\^\^|[-+*/<=!&|^]=|\S/g;
  const gap = fc.constantFrom(' ', '\t ', '\n  ', ' // note\n', ' /* note */');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...tokens), gap), { minLength: 1 }), (pairs) => {
      expect(minifyGlsl(pairs.flat().join('')).match(lexer)).toEqual(pairs.map(([token]) => token));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['a negative number', '/* glsl */ `a = b - ${hole} ;`', '-1.0', 'a=b- -1.0;'],
  ['more digits', '/* glsl */ `f(1.0${hole}, ${hole}0.5);`', '3', 'f(1.03,30.5);'],
  ['part of a name', '/* glsl */ `vec${hole} v_${hole} = w;`', '3', 'vec3 v_3 =w;'],
  ['a directive', '/* glsl */ `int a;\n  ${hole}\n  int b;`', '#define C 1', 'int a;\n#define C 1\nint b;'],
  ['a line comment', '/* glsl */ `f() {\n  ${hole}\n}`', 'g(); // note', 'f(){\ng(); // note\n}'],
  ['nothing, in a comment', '/* glsl */ `a; // ${hole}\nb;`', 'c', 'a;b;'],
  ['another template', '/* glsl */ `a = ${hole ? /* glsl */ `b + c` : `d + e`};`', 'yes', 'a= b+c;'],
])('a hole may hold %s', (_, code, hole, expected) => {
  expect(evaluate(code, hole)).toBe(expected);
});

test('leaves unmarked text alone, wherever it stands', () => {
  expect(evaluate('["é → /* glsl */", `a + b`, /* glsl */ `c + d`, `e + f`]')).toEqual([
    'é → /* glsl */',
    'a + b',
    'c+d',
    'e + f',
  ]);
});
