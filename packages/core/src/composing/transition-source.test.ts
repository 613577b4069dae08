import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileTransition } from './transition-source.js';

const MAIN = 'vec4 transition(vec2 uv) { return vec4(0); }';
const defaultsOf = (source: string) =>
  Object.fromEntries(compileTransition(source).parameters.map(({ name, initial }) => [name, initial]));

it('reads each way of writing a default', () => {
  const source = `
    uniform float a, b; // = 4.2e-1
    uniform vec3 c /* = vec3(1., .5, -2) */, d /* = vec3(3) */;
    uniform highp bool e;// =true ; // if 0.0, nothing happens
    uniform mat2 f; // = mat2(2.0)
    uniform ivec2 g; // no default, 7
    // uniform float commentedOut; // = 1
    uniform float progress;
    ${MAIN}`;
  expect(defaultsOf(source)).toEqual({
    a: [0.42],
    b: [0.42],
    c: [1, 0.5, -2],
    d: [3, 3, 3],
    e: [1],
    f: [2, 0, 0, 2],
    g: [0, 0],
  });
});

it('gives the same defaults and keeps every line number, however the file is spaced and saved', () => {
  const gap = fc.constantFrom(' ', '\t', '\n', '\r\n', '\n\n', ' /* a;\n b */ ', ' // {uniform x;\n');
  const gaps = fc.array(gap, { minLength: 9, maxLength: 9 });
  const linesBeforeMain = (glsl: string) => glsl.slice(0, glsl.indexOf('vec4 transition')).split('\n').length;
  fc.assert(
    fc.property(gaps, fc.constantFrom('', '\uFEFF'), fc.integer(), (spaces, mark, value) => {
      const words = [
        'uniform',
        'vec2',
        'at',
        `; // = vec2(${value})\n`,
        'float',
        'x',
        '= at.x,',
        'y;',
        '#define A 1;\n',
      ];
      const source = mark + words.map((word, i) => (word[0] === '#' ? '\n' : '') + word + spaces[i]).join('') + MAIN;
      const { glsl, setup } = compileTransition(source);
      expect(defaultsOf(source)).toEqual({ at: [value, value] });
      expect(linesBeforeMain(glsl)).toBe(linesBeforeMain(source));
      expect(setup.split(';')).toHaveLength(3);
    }),
    { seed: 4, numRuns: 200 },
  );
});

it('never throws on broken source', () => {
  const token = fc.constantFrom(...'uniform float vec9 a = , ; ( ) { } [ /* */ // # \n sampler2D 1'.split(' '));
  fc.assert(
    fc.property(
      fc.array(token, { maxLength: 30 }),
      (tokens) => typeof compileTransition(tokens.join(' ')).glsl === 'string',
    ),
    { seed: 4, numRuns: 1000 },
  );
});
