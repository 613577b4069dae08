import { Problem } from '../errors.js';

/** A table of a .cube file. */
export interface CubeTable {
  /** The entries along each axis. */
  readonly size: number;
  /** The inputs, for red, green and blue, that the first and the last entry stand for. */
  min: readonly number[];
  max: readonly number[];
  /** Three numbers for each entry. In a 3D table red changes fastest, and blue slowest. */
  readonly values: Float32Array;
}

/** What a .cube file holds: either table, or both, and then the curves come first. */
export interface Cube {
  readonly curves?: CubeTable;
  readonly grid?: CubeTable;
}

/** The largest size, and the dimensions, of each kind of table. */
const TABLES = { LUT_1D_SIZE: [65536, 1], LUT_3D_SIZE: [129, 3] } as const;
/** How many numbers follow each keyword. */
const KEYWORDS = new Map([
  ['LUT_1D_SIZE', 1],
  ['LUT_3D_SIZE', 1],
  ['DOMAIN_MIN', 3],
  ['DOMAIN_MAX', 3],
  ['LUT_1D_INPUT_RANGE', 2],
  ['LUT_3D_INPUT_RANGE', 2],
  ['LUT_IN_VIDEO_RANGE', 0],
  ['LUT_OUT_VIDEO_RANGE', 0],
]);
const MAX_LINE_LENGTH = 1_000_000;
/** Resolve's two VIDEO_RANGE keywords say that a table takes or gives black at 64 and white at 940, in ten bits. */
const VIDEO_BLACK = 64 / 1023;
const VIDEO_WHITE = 940 / 1023;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

const quote = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
const fromVideoRange = (value: number) => (value - VIDEO_BLACK) / (VIDEO_WHITE - VIDEO_BLACK);

/**
 * Reads a .cube file, in Adobe's dialect or Resolve's, piece by piece as it arrives. So a file that is wrong or too
 * large is refused at its first bad line, and the text of a good one is never held whole.
 */
export class CubeReader {
  readonly #name: string;
  readonly #header = new Map<string, { numbers: number[]; line: number }>();
  #line = 0;
  #unfinished = '';
  #values?: Float32Array;
  #count = 0;
  #lastRow = 0;

  /** `name` is what errors call the file. */
  constructor(name: string) {
    this.#name = name;
  }

  /** Takes the next piece of text. Throws a Problem that gives the line. */
  write(text: string): void {
    // A carriage return at the end waits, since its line feed may open the next piece.
    const lines = (this.#unfinished + text).split(/\r\n|\n|\r(?!$)/);
    this.#unfinished = lines.pop() as string;
    for (const line of lines) this.#readLine(line);
    if (this.#unfinished.length > MAX_LINE_LENGTH) this.#readLine(this.#unfinished);
  }

  end(): Cube {
    if (this.#unfinished || !this.#line) this.#readLine(this.#unfinished);
    const values = this.#values ?? this.#allocate();
    if (this.#count < values.length) {
      const reason = `the table ends after ${this.#count / 3} of its ${values.length / 3} rows`;
      throw this.#problem(reason, this.#lastRow || this.#line);
    }
    const split = this.#lengthOf('LUT_1D_SIZE');
    const curves = this.#table('1D', values.subarray(0, split), true);
    const grid = this.#table('3D', values.subarray(split), !curves);
    const [first, last] = [curves ?? grid, grid ?? curves] as [CubeTable, CubeTable];
    if (this.#header.has('LUT_IN_VIDEO_RANGE')) {
      first.min = first.min.map(fromVideoRange);
      first.max = first.max.map(fromVideoRange);
    }
    if (this.#header.has('LUT_OUT_VIDEO_RANGE')) last.values.set(last.values.map(fromVideoRange));
    return { curves, grid };
  }

  #problem(reason: string, line = this.#line, code: Problem['code'] = 'invalid-file'): Problem {
    return new Problem(code, `${this.#name}, line ${line}: ${reason}`);
  }

  #readLine(line: string): void {
    this.#line++;
    if (line.length > MAX_LINE_LENGTH) {
      throw this.#problem(`it is over the limit of ${MAX_LINE_LENGTH} characters`, this.#line, 'limit-exceeded');
    }
    const comment = line.indexOf('#');
    // Trimming also takes off a byte order mark.
    const text = (comment < 0 ? line : line.slice(0, comment)).trim();
    if (text.includes('\0')) throw this.#problem('this is not UTF-8 text, but a binary file or one saved as UTF-16');
    if (!text) return;
    const words = text.split(/\s+/);
    if (/^[-+.\d]/.test(text)) this.#readRow(words);
    // Blackmagic's own tables have BMD_TITLE.
    else if (!/^(bmd_)?title\b/i.test(text)) this.#readKeyword(words);
  }

  #number(word: string): number {
    if (!DECIMAL.test(word)) {
      const advice = word.includes(',') ? ' (put spaces between numbers, and a point before decimals)' : '';
      throw this.#problem(`${quote(word)} is not a number${advice}`);
    }
    if (!Number.isFinite(Math.fround(+word))) throw this.#problem(`${quote(word)} is too large`);
    return +word;
  }

  #readKeyword([word = '', ...words]: string[]): void {
    const keyword = word.toUpperCase();
    const wanted = KEYWORDS.get(keyword);
    if (wanted === undefined) throw this.#problem(`${quote(word)} is neither a number nor a keyword of .cube files`);
    if (this.#header.has(keyword)) throw this.#problem(`${keyword} is given twice`);
    const numbers = words.map((text) => this.#number(text));
    if (numbers.length !== wanted) throw this.#problem(`${keyword} takes ${wanted} numbers, but has ${numbers.length}`);
    if (keyword in TABLES) this.#checkSize(keyword as keyof typeof TABLES, numbers[0] as number);
    this.#header.set(keyword, { numbers, line: this.#line });
  }

  #checkSize(keyword: keyof typeof TABLES, size: number): void {
    const [limit] = TABLES[keyword];
    if (size > limit)
      throw this.#problem(`${keyword} is ${size}, over the limit of ${limit}`, this.#line, 'limit-exceeded');
    if (size < 2 || !Number.isInteger(size))
      throw this.#problem(`${keyword} must be a whole number from 2 to ${limit}`);
    if (this.#values) throw this.#problem(`${keyword} must come before the rows`);
  }

  #readRow(words: string[]): void {
    const values = (this.#values ??= this.#allocate());
    if (this.#count === values.length)
      throw this.#problem(`there are more than the ${values.length / 3} rows declared`);
    for (const word of words) values[this.#count++] = this.#number(word);
    if (words.length !== 3) throw this.#problem(`a row takes 3 numbers, but has ${words.length}`);
    this.#lastRow = this.#line;
  }

  #lengthOf(keyword: keyof typeof TABLES): number {
    return 3 * (this.#header.get(keyword)?.numbers[0] ?? 0) ** TABLES[keyword][1];
  }

  #allocate(): Float32Array {
    const length = this.#lengthOf('LUT_1D_SIZE') + this.#lengthOf('LUT_3D_SIZE');
    if (!length) throw this.#problem('no LUT_3D_SIZE or LUT_1D_SIZE has been given');
    return new Float32Array(length);
  }

  /** `DOMAIN_MIN` and `DOMAIN_MAX` describe the file's input, so they belong to the table that `isFirst`. */
  #table(kind: '1D' | '3D', values: Float32Array, isFirst: boolean): CubeTable | undefined {
    const size = this.#header.get(`LUT_${kind}_SIZE`)?.numbers[0];
    if (!size) return undefined;
    const range = this.#header.get(`LUT_${kind}_INPUT_RANGE`);
    const [lower, upper] = isFirst ? [this.#header.get('DOMAIN_MIN'), this.#header.get('DOMAIN_MAX')] : [];
    const min = [0, 1, 2].map((channel) => range?.numbers[0] ?? lower?.numbers[channel] ?? 0);
    const max = [0, 1, 2].map((channel) => range?.numbers[1] ?? upper?.numbers[channel] ?? 1);
    if (min.some((least, channel) => least >= (max[channel] as number))) {
      throw this.#problem('the domain must end above where it begins', (range ?? upper ?? lower)?.line);
    }
    return { size, min, max, values };
  }
}
