import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseShadertoy } from './shadertoy-source.js';

const LINES = [
  '',
  '\tfloat size = 1.0; // a /* b',
  '/* a // b\nc */ int x;',
  '#define A \\\n 1',
  '// iTime \\\n iMouse',
  '#version 300 es',
  'precision\nhighp float;',
  'uniform vec3 iResolution;',
];
const shaders = fc.array(fc.constantFrom(...LINES)).map((lines) => [...lines, 'last'].join('\n'));
const SEEDED = { seed: 4, numRuns: 200 };

it('keeps every line where it was', () => {
  fc.assert(
    fc.property(shaders, (code) => {
      expect(parseShadertoy(code).glsl.split('\n').indexOf('last')).toBe(code.split('\n').length - 1);
    }),
    SEEDED,
  );
});

it('reads any line ending alike, and sees no input in a comment', () => {
  fc.assert(
    fc.property(shaders, fc.constantFrom('\r\n', '\r'), (code, ending) => {
      const { glsl } = parseShadertoy(code);
      expect(parseShadertoy(code.replaceAll('\n', ending))).toEqual({ glsl, moves: false, readsMouse: false });
    }),
    SEEDED,
  );
});

it('refuses what is not text, or too long', () => {
  expect(() => parseShadertoy(null)).toThrow('must be GLSL text');
  expect(() => parseShadertoy(' '.repeat(1_000_001))).toThrow('limit of 1000000');
});
