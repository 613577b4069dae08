import type { Frame } from './schema.js';

/** Runs functions of the frame, and tells when something that the last one read has changed. */
export class Reads {
  readsTime = false;
  readonly #frame: Frame;
  readonly #watched: Frame;
  /** The first `#count` of each are in use. They keep their length, so that a steady frame allocates nothing. */
  readonly #names: (keyof Frame)[] = [];
  readonly #values: unknown[] = [];
  #count = 0;

  constructor(frame: Frame) {
    this.#frame = frame;
    this.#watched = new Proxy(frame, { get: this.#remember });
  }

  run<Result>(read: (frame: Frame) => Result): Result {
    this.#count = 0;
    this.readsTime = false;
    return read(this.#watched);
  }

  get areStale(): boolean {
    for (let i = 0; i < this.#count; i++)
      if (this.#frame[this.#names[i] as keyof Frame] !== this.#values[i]) return true;
    return false;
  }

  readonly #remember = (frame: Frame, name: keyof Frame): unknown => {
    // `delta` may be the same from frame to frame, but what reads it is counting time.
    const watched = name === 'delta' ? 'time' : name;
    const index = this.#names.indexOf(watched);
    if (index < 0 || index >= this.#count) {
      this.#names[this.#count] = watched;
      this.#values[this.#count++] = frame[watched];
    }
    this.readsTime ||= watched === 'time';
    return frame[name];
  };
}
