import type { Problem } from '../../errors.js';
import type { Bytes } from '../bytes.js';
import { invalid } from '../limits.js';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const HASH = 35;
const BACKSLASH = 92;
const NO_BREAK_SPACE = 0xa0;
/** Files that were joined end to end have these in the middle. */
const BYTE_ORDER_MARK = 0xfeff;

const isBreak = (code: number) => code === LINE_FEED || code === CARRIAGE_RETURN;
const isBlank = (code: number) => code <= SPACE || code === NO_BREAK_SPACE || code === BYTE_ORDER_MARK;

/** The formats name no encoding. As UTF-8, names that Windows saved in its own would all turn into the same marks. */
function decode(bytes: Bytes): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Walks the text of an OBJ or MTL file word by word, with no copy of it in lines. */
export class Statements {
  /** The number of the line that is being read. */
  line = 1;
  readonly #text: string;
  /** Names the file in errors, where that is not the model itself. */
  readonly #place: string;
  #at = 0;
  #started = false;

  constructor(bytes: Bytes, name?: string) {
    this.#text = decode(bytes);
    this.#place = name ? `${name}, line` : 'line';
  }

  /** Whether the text has ended with no line break, as one that was cut short does. */
  get isAtEnd(): boolean {
    return this.#at >= this.#text.length;
  }

  /** Goes to the next statement, and returns its keyword in lower case. */
  next(): string | undefined {
    while (!this.isAtEnd) {
      if (this.#started) this.#skipLine();
      this.#started = true;
      const keyword = this.word();
      if (keyword) return keyword.toLowerCase();
    }
    return undefined;
  }

  /** The next word of this statement, or '' at its end or at a comment. */
  word(): string {
    const text = this.#text;
    for (;;) {
      let start = this.#at;
      while (isBlank(text.charCodeAt(start)) && !isBreak(text.charCodeAt(start))) start++;
      let end = start;
      for (let code; end < text.length && !isBlank((code = text.charCodeAt(end))) && code !== HASH;) end++;
      this.#at = end;
      if (end === start || text.charCodeAt(end - 1) !== BACKSLASH) return text.slice(start, end);
      // A backslash continues the statement on the next line.
      if (end - 1 > start) return text.slice(start, (this.#at = end - 1));
      this.#skipLine();
    }
  }

  /** Passes the next word if it fits `pattern`, and returns whether it did. */
  skip(pattern: RegExp): boolean {
    const [at, line] = [this.#at, this.line];
    if (pattern.test(this.word())) return true;
    [this.#at, this.line] = [at, line];
    return false;
  }

  /** The next word as a number, or `fallback` if there is none. Without a fallback, that is an error. */
  number(fallback?: number): number {
    const word = this.word();
    if (!word && fallback !== undefined) return fallback;
    // Exporters in some locales write a decimal comma.
    const value = +word || +word.replace(',', '.');
    if (word && Number.isFinite(Math.fround(value))) return value;
    throw this.error(word ? `"${word.slice(0, 40)}" is not a number` : 'a number is missing');
  }

  /** The rest of the line, as it is written. 3ds Max has names such as `Material #25`, which hold no comment. */
  rest(): string {
    const start = this.#at;
    this.#skipToBreak();
    return this.#text
      .slice(start, this.#at)
      .replace(/\s#(?!\d).*/, '')
      .trim();
  }

  /** The rest of the line as a name, in the form that a person would type it in code. */
  name(): string {
    return this.rest().normalize().replaceAll('\xa0', ' ').replaceAll('\0', '');
  }

  error(reason: string, line = this.line): Problem {
    return invalid(
      `${this.#place} ${line}: ${reason}${this.isAtEnd && line === this.line ? ' where the file ends' : ''}`,
    );
  }

  #skipToBreak(): void {
    while (!this.isAtEnd && !isBreak(this.#text.charCodeAt(this.#at))) this.#at++;
  }

  #skipLine(): void {
    this.#skipToBreak();
    if (this.isAtEnd) return;
    this.#at += this.#text.startsWith('\r\n', this.#at) ? 2 : 1;
    this.line++;
  }
}
