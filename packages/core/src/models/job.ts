import { Problem } from '../errors.js';
import type { Bytes } from './bytes.js';
import { checkLimit } from './limits.js';
import type { LoadModelOptions } from './model.js';

/** The longest that parsing goes on before the page gets a turn. */
const SLICE_MS = 25;
/** The share of the progress that the downloads stand for. */
const DOWNLOAD_SHARE = 0.95;
/** Where a server names no size, progress reads a half at this many bytes. */
const TYPICAL_BYTES = 2e6;

/** One file on its way. `expected` is 0 while its size is unknown. */
export interface Transfer {
  loaded: number;
  expected: number;
}

/** What the steps of one load share: its progress, its turns on the main thread, and what it has to do without. */
export class Job {
  readonly problems: Problem[] = [];
  readonly signal: AbortSignal;
  readonly credentials: RequestCredentials;
  readonly onImage: LoadModelOptions['onImage'];
  /** Gets the first bytes of the model's own download. */
  readonly onHead: (head: Bytes) => void;
  readonly #onProgress: LoadModelOptions['onProgress'];
  #loaded = 0;
  #total = 0;
  #unsized = 0;
  #progress = 0;
  #pause?: Promise<void>;
  #sliceStart = performance.now();

  constructor({ onProgress, onImage, crossOrigin }: LoadModelOptions, signal: AbortSignal, onHead: Job['onHead']) {
    this.signal = signal;
    this.credentials = crossOrigin === 'use-credentials' ? 'include' : 'same-origin';
    this.#onProgress = onProgress;
    this.onImage = onImage;
    this.onHead = onHead;
  }

  /** Notes how far a file has come, and refuses a model whose files are too large together. */
  advance(transfer: Transfer, loaded: number, expected = transfer.expected): void {
    const isUnsized = (file: Transfer) => +(file.loaded > file.expected);
    const next = { loaded, expected };
    this.#loaded += loaded - transfer.loaded;
    this.#total += Math.max(loaded, expected) - Math.max(transfer.loaded, transfer.expected);
    this.#unsized += isUnsized(next) - isUnsized(transfer);
    Object.assign(transfer, next);
    checkLimit('fileBytes', this.#total);
  }

  /** `whole` is true once the model is. */
  reportProgress(whole = false): void {
    const share = this.#loaded / (this.#total + (this.#unsized && TYPICAL_BYTES) || 1);
    this.#progress = whole ? 1 : Math.max(this.#progress, share * DOWNLOAD_SHARE);
    if (this.signal.aborted) return;
    try {
      this.#onProgress?.({ loaded: this.#loaded, total: this.#total, progress: this.#progress });
    } catch (thrown) {
      throw new Problem('callback-failed', `onProgress threw ${String(thrown)}`, thrown);
    }
  }

  /** Runs `work` once the page has had any turn that it is due. Steps that run side by side thus take turns too. */
  async inTurn<Result>(work: () => Result): Promise<Result> {
    while (performance.now() - this.#sliceStart > SLICE_MS) await (this.#pause ??= this.#letPageRun());
    this.signal.throwIfAborted();
    return work();
  }

  /** The same, between the steps of a loop. */
  breathe(): Promise<void> {
    return this.inTurn(() => {});
  }

  /** Unlike a timer, a message is not slowed in a hidden tab. */
  async #letPageRun(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
    port1.close();
    this.#pause = undefined;
    this.#sliceStart = performance.now();
  }

  /** Goes on without something that the model can be shown without, and keeps the reason. */
  async optional<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (thrown) {
      const isFatal = !(thrown instanceof Problem) || /limit|callback/.test(thrown.code);
      if (isFatal) throw thrown;
      return void this.problems.push(thrown);
    }
  }
}

/** Makes each result once, for keys that are the same. */
export function once<Key, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key) as Result;
  };
}
