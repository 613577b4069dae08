import { rethrow, stageOf } from '../../../core/src/index.js';
import type { CanvasHandle } from '../canvas/stage-context.js';
import type { RecordOptions } from './options.js';

/** What `record` returns. */
export interface Recording {
  /** Resolves once the first frame is being recorded, and rejects if recording cannot start. */
  readonly started: Promise<void>;
  /** The seekable file, however the recording ends: by `stop()`, at its `duration`, or as the canvas unmounts. */
  readonly finished: Promise<Blob>;
  /** Ends the recording, and gives `finished`. */
  stop(): Promise<Blob>;
  /** Ends the recording and throws it away. What has not settled yet rejects with an `AbortError`. */
  cancel(): void;
}

/** Records what a canvas shows, from now until `stop()`. */
export function record(handle: CanvasHandle, options: RecordOptions = {}): Recording {
  const cancelling = new AbortController();
  const signal = AbortSignal.any([cancelling.signal, options.signal ?? cancelling.signal]);
  const recorder = import('./recorder.js').then(({ Recorder }) => new Recorder(stageOf(handle), options, signal));
  const started = recorder.then((it) => it.started).catch(rethrow);
  const finished = recorder.then((it) => it.finished).catch(rethrow);
  // A failure rejects both, and a caller waits for only one.
  void Promise.allSettled([started, finished]);
  return {
    started,
    finished,
    stop() {
      const at = performance.now();
      recorder.then((it) => it.stop(at), Boolean);
      return finished;
    },
    cancel: () => cancelling.abort(),
  };
}
