import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problem } from '../errors.js';
import { CubeReader } from './cube.js';
import { LutFile } from './lut-file.js';

const SEEDED = { seed: 4, numRuns: 300 };

function read(text: string, pieceLength = Infinity) {
  const reader = new CubeReader('look.cube');
  for (let at = 0; at < text.length; at += pieceLength) reader.write(text.slice(at, at + pieceLength));
  return reader.end();
}

function outcome(text: string, pieceLength?: number) {
  try {
    return read(text, pieceLength);
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    return `${thrown.code}: ${thrown.message}`;
  }
}

const rows = (count: number) => '0 0.5 1\n'.repeat(count);
const SHAPED = `TITLE "A # b"\nLUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE -1 3\nLUT_3D_SIZE 2\n# rows\n0 0 0\n4 5 6\n${rows(8)}`;

describe('CubeReader', () => {
  it('splits a shaper from its 3D table', () => {
    const { curves, grid } = read(SHAPED);
    expect(curves).toEqual({
      size: 2,
      min: [-1, -1, -1],
      max: [3, 3, 3],
      values: new Float32Array([0, 0, 0, 4, 5, 6]),
    });
    expect(grid).toEqual({
      size: 2,
      min: [0, 0, 0],
      max: [1, 1, 1],
      values: new Float32Array(Array(8).fill([0, 0.5, 1]).flat()),
    });
  });

  it('takes a domain for each channel, wherever it stands', () => {
    const { grid } = read(`DOMAIN_MAX 1 2 3\nLUT_3D_SIZE 2\n${rows(8)}DOMAIN_MIN -1 0 .5`);
    expect(grid).toMatchObject({ min: [-1, 0, 0.5], max: [1, 2, 3] });
  });

  it('makes up for a table that works in video range', () => {
    const { curves } = read('LUT_1D_SIZE 2\nLUT_IN_VIDEO_RANGE\nLUT_OUT_VIDEO_RANGE\n0 0 0\n1 1 1');
    for (const ends of [
      [curves.min[0], curves.max[0]],
      [curves.values[0], curves.values[3]],
    ]) {
      expect(ends).toEqual([expect.closeTo(-64 / 876), expect.closeTo(959 / 876)]);
    }
  });

  it('reads the same table however it is written and however it arrives', () => {
    const value = fc.integer({ min: -2000, max: 2000 }).map((n) => n / 1000);
    const style = fc.record({
      start: fc.constantFrom('', '\ufeff', '\ufeff# é\n', '\n \t\n', 'Title unquoted 3\n', 'BMD_TITLE "Film"\n'),
      end: fc.constantFrom('\n', '\r\n', '\r', ' \n\n', ' # note 1 2 3\r\n', '\r\r\n'),
      gap: fc.constantFrom(' ', '\t', '  \t', '\u00a0'),
      keyword: fc.constantFrom('LUT_3D_SIZE', 'lut_3d_size', ' Lut_3D_Size'),
      spell: fc.constantFrom(
        String,
        (n: number) => n.toExponential(),
        (n: number) => n.toExponential().toUpperCase(),
        (n: number) => (n < 0 ? '' : '+') + n.toFixed(9),
        (n: number) => n.toFixed(3).replace(/\b0\./, '.'),
      ),
      pieceLength: fc.integer({ min: 1, max: 40 }),
    });
    fc.assert(
      fc.property(fc.array(fc.tuple(value, value, value), { minLength: 8, maxLength: 8 }), style, (table, how) => {
        const lines = [[how.keyword, 2], ...table.map((row) => row.map((n) => how.spell(n)))];
        const text = how.start + lines.map((words) => words.join(how.gap)).join(how.end);
        expect(read(text, how.pieceLength).grid.values).toEqual(new Float32Array(table.flat()));
      }),
      SEEDED,
    );
  });

  it.each([
    ['', 'line 1: no LUT_3D_SIZE'],
    ['# a\n0 0 0', 'line 2: no LUT_3D_SIZE'],
    ['<!doctype html>', 'line 1: "<!doctype" is neither'],
    ['\ufffd\ufffdL\0U\0T\0', 'line 1: this is not UTF-8'],
    ['LUT_3D_SIZE 1', 'line 1: LUT_3D_SIZE must be a whole number'],
    ['LUT_3D_SIZE 2.5', 'line 1: LUT_3D_SIZE must be a whole number'],
    ['LUT_3D_SIZE 2\r\n\r\nlut_3d_size 3', 'line 3: LUT_3D_SIZE is given twice'],
    ['DOMAIN_MIN 0 0', 'line 1: DOMAIN_MIN takes 3 numbers, but has 2'],
    [`LUT_1D_SIZE 2\nDOMAIN_MAX 1 0 1\n${rows(2)}`, 'line 2: the domain must end above'],
    [`LUT_1D_SIZE 2\n${rows(2)}LUT_3D_SIZE 2`, 'line 4: LUT_3D_SIZE must come before the rows'],
    [`LUT_3D_SIZE 2\n${rows(7)}\n\n`, 'line 8: the table ends after 7 of its 8 rows'],
    [`LUT_3D_SIZE 2\n${rows(9)}`, 'line 10: there are more than the 8 rows'],
    ['LUT_1D_SIZE 2\n0 0\n', 'line 2: a row takes 3 numbers, but has 2'],
    ['LUT_1D_SIZE 2\n0 0 0 0\n', 'line 2: a row takes 3 numbers, but has 4'],
    ['LUT_1D_SIZE 2\n0,5 0,5 0,5', 'line 2: "0,5" is not a number (put spaces'],
    ['LUT_1D_SIZE 2\n0 nan 0', 'line 2: "nan" is not a number'],
    ['LUT_1D_SIZE 2\n0 0x10 0', 'line 2: "0x10" is not a number'],
    ['LUT_1D_SIZE 2\n0 1e39 0', 'line 2: "1e39" is too large'],
  ])('refuses %j at its line', (text, words) => {
    for (const pieceLength of [1, Infinity])
      expect(outcome(text, pieceLength)).toContain(`invalid-file: look.cube, ${words}`);
  });

  it.each([
    ['LUT_3D_SIZE 130\n', 'limit of 129'],
    ['LUT_1D_SIZE 65537\n', 'limit of 65536'],
    ['9'.repeat(1_000_001), 'limit of 1000000 characters'],
  ])('refuses a file past a limit before the rest has come: case %#', (text, words) => {
    expect(() => new CubeReader('big.cube').write(text)).toThrow(
      expect.objectContaining({ code: 'limit-exceeded', message: expect.stringContaining(words) }),
    );
  });

  it('accepts the largest sizes', () => {
    expect(outcome('LUT_1D_SIZE 65536\nLUT_3D_SIZE 129\n')).toContain(`0 of its ${65536 + 129 ** 3} rows`);
  });

  it('gives a sound table or an error with a line, whatever is done to a file', () => {
    const scrap = fc.oneof(
      fc.constantFrom(
        '',
        '\n',
        '\r',
        ' ',
        '#',
        '-',
        'e',
        '.',
        '1e99',
        'NaN',
        '\0',
        'DOMAIN_MIN 2 2 2\n',
        'constructor',
      ),
      fc.string({ unit: 'binary', maxLength: 6 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(SHAPED.length), fc.nat(9), scrap), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(edits, fc.integer({ min: 1, max: 20 }), (changes, pieceLength) => {
        const text = changes.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), SHAPED);
        const result = outcome(text);
        expect(outcome(text, pieceLength)).toEqual(result);
        if (typeof result === 'string') {
          const line = +/, line (\d+): /.exec(result)[1];
          expect(line >= 1 && line <= text.split(/\r\n?|\n/).length).toBe(true);
          return;
        }
        for (const [table, dimensions] of [
          [result.curves, 1],
          [result.grid, 3],
        ] as const) {
          if (!table) continue;
          expect(table.values).toHaveLength(3 * table.size ** dimensions);
          expect(table.values.every(Number.isFinite) && table.min.every((min, at) => min < table.max[at])).toBe(true);
        }
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});

describe('LutFile', () => {
  /** A file that never ends, and tells how much of it was asked for. */
  function endless(first: string) {
    const seen = { pieces: 0, cancelled: false };
    const stream = () =>
      new ReadableStream({
        pull: (controller) => controller.enqueue(new TextEncoder().encode(seen.pieces++ ? '# more\n' : first)),
        cancel: () => void (seen.cancelled = true),
      });
    return { seen, source: Object.assign(new Blob(), { stream }) };
  }

  it('stops reading a file that is too large', async () => {
    const { seen, source } = endless('LUT_3D_SIZE 256\n');
    await expect(LutFile.join(source, 'anonymous').lut).rejects.toMatchObject({ code: 'limit-exceeded' });
    await expect.poll(() => seen.cancelled).toBe(true);
    expect(seen.pieces).toBeLessThan(10);
  });

  it('stops reading once its last user has left', async () => {
    const { seen, source } = endless('LUT_3D_SIZE 2\n');
    const file = LutFile.join(source, 'anonymous');
    file.leave();
    expect(await file.lut).toBeUndefined();
    await expect.poll(() => seen.cancelled).toBe(true);
  });
});
