import { rethrow, type CaptureOptions } from '../../../core/src/index.js';
import type { CanvasHandle } from '../canvas/stage-context.js';
import type { VideoFileOptions } from './options.js';

export interface RecordOptions extends CaptureOptions, VideoFileOptions {
  /**
   * The sound to record: a stream or a track, which is left running. `true` takes the sound of the canvas's camera or
   * video, and asks for the microphone if its camera came without one. The default is none.
   */
  audio?: boolean | MediaStream | MediaStreamTrack | null;
}

export interface Recording {
  /** Resolves once the first frame is being recorded, and rejects if recording cannot start. */
  readonly started: Promise<void>;
  /** Ends the recording and gives a seekable file. It does so after the canvas has unmounted too. */
  stop(): Promise<Blob>;
}

/** Records what a canvas shows, from now until `stop()`. */
export function record(handle: CanvasHandle, options: RecordOptions = {}): Recording {
  let stoppedAt: number | undefined;
  const recorder = import('./recorder.js').then(({ Recorder }) => new Recorder(handle, options));
  const started = recorder.then((it) => it.started).catch(rethrow);
  // Whoever does not wait for the start hears of a failure from `stop`.
  started.catch(() => {});
  return {
    started,
    stop() {
      const at = (stoppedAt ??= performance.now());
      return recorder.then((it) => it.stop(at)).catch(rethrow);
    },
  };
}
