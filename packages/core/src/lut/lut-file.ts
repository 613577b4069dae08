import { Problem } from '../errors.js';
import type { CrossOrigin } from '../sources/cross-origin.js';
import { download, nameOf } from '../sources/download.js';
import { CubeReader } from './cube.js';
import { Lut } from './lut.js';

/** The URL of a .cube file, or the file itself. */
export type LutSource = string | Blob;

const files = new Map<LutSource, LutFile>();

async function open(source: LutSource, crossOrigin: CrossOrigin): Promise<Blob | Response> {
  if (typeof source !== 'string') return source;
  const response = await download(source, crossOrigin, 'default');
  if (response) return response;
  throw new Problem('load-failed', `${nameOf(source)} could not be reached, or is on another origin without CORS`);
}

/** A .cube file that is read once, and uploaded once to each context, however many filters use it. */
export class LutFile {
  /** Gives nothing if every user left before the end. */
  readonly lut: Promise<Lut | undefined>;
  readonly #source: LutSource;
  #users = 0;

  static join(source: LutSource, crossOrigin: CrossOrigin): LutFile {
    const file = files.get(source) ?? new LutFile(source, crossOrigin);
    files.set(source, file);
    file.#users++;
    return file;
  }

  constructor(source: LutSource, crossOrigin: CrossOrigin) {
    this.#source = source;
    this.lut = this.#read(crossOrigin).catch((thrown) => {
      // Whoever asks next tries again.
      this.#forget();
      throw thrown instanceof Problem
        ? thrown
        : new Problem('load-failed', `${nameOf(source)} could not be read`, thrown);
    });
  }

  leave(): void {
    if (!--this.#users) this.#forget();
  }

  #forget(): void {
    if (files.get(this.#source) === this) files.delete(this.#source);
  }

  async #read(crossOrigin: CrossOrigin): Promise<Lut | undefined> {
    const file = await open(this.#source, crossOrigin);
    const bytes = ('stream' in file ? file.stream() : file.body) ?? new Blob().stream();
    const pieces = bytes.pipeThrough(new TextDecoderStream()).getReader();
    const reader = new CubeReader(nameOf(this.#source));
    try {
      while (this.#users) {
        const { done, value } = await pieces.read();
        if (done) return new Lut(reader.end());
        reader.write(value);
      }
      return undefined;
    } finally {
      // Ends the download of a file that is refused or no longer wanted. A failed one has thrown already.
      pieces.cancel().catch(() => {});
    }
  }
}
