import { MediaStreamAudioTrackSource, VideoSample, VideoSampleSource, type AudioSample } from 'mediabunny';
import {
  abortable,
  capture,
  checkPositive,
  DEFAULT_FPS,
  listen,
  Problem,
  type Cleanup,
  type Stage,
} from '../../../core/src/index.js';
import { findSound } from './live-sound.js';
import type { RecordOptions } from './options.js';
import { checkVideoOptions, VideoFile } from './video-file.js';

/** How long to wait for sound to start, and for the first frame of a recording that has been stopped. */
const PATIENCE_MS = 5000;

const even = (side: number) => 2 * Math.ceil(side / 2);

const newPaper = (settings?: CanvasRenderingContext2DSettings) =>
  document.createElement('canvas').getContext('2d', settings) as CanvasRenderingContext2D;

/** Encodes the frames of a canvas as they come. An encoder that falls behind costs frames, never memory. */
export class Recorder {
  readonly started: Promise<void>;
  readonly finished: Promise<Blob>;
  /** Takes the time at which the recording is to end. Only the first call counts. */
  stop!: (at: number) => void;
  readonly #options: RecordOptions;
  /** A file has one size, so the frames of a canvas that is resized are fitted to it here. */
  readonly #paper = newPaper({ alpha: false });
  #track?: { file: VideoFile; source: VideoSampleSource };
  #startedAt = 0;
  #lastTime = -Infinity;
  #writing?: Promise<void>;
  #failure?: { thrown: unknown };
  #hasEnded = false;
  #releaseSound?: Cleanup;
  #giveUp!: (thrown: unknown) => void;

  constructor(stage: Stage, options: RecordOptions, signal: AbortSignal) {
    signal.throwIfAborted();
    checkPositive('duration', options.duration);
    this.#options = options;
    const givenUp = new Promise<never>((_, reject) => (this.#giveUp = reject));
    const stopped = new Promise<number>((resolve) => (this.stop = resolve));
    const stopListening = listen(signal, 'abort', () => this.#fail(signal.reason));
    this.started = Promise.race([this.#start(stage), givenUp]);
    this.started.catch(this.#fail);
    const finishing = stopped.then((at) => this.#finish(at, signal));
    this.finished = abortable(finishing, signal).finally(stopListening);
  }

  /** Resolves at the canvas's first frame, with the picture that holds it and each later one. */
  #watch(stage: Stage): Promise<HTMLCanvasElement> {
    const paper = newPaper();
    return new Promise((resolve) => {
      const onFrame = () => (this.#track ? this.#add(paper.canvas) : resolve(paper.canvas));
      capture(stage, { paper, needsFrame: true, isWatching: () => !this.#hasEnded, onFrame }, this.#options).then(
        () => {
          if (!this.#track)
            this.#fail(new DOMException('The canvas was unmounted or hidden before it was drawn.', 'AbortError'));
          this.stop(performance.now());
        },
        this.#fail,
      );
    });
  }

  async #start(stage: Stage): Promise<void> {
    const options = this.#options;
    const { fps = DEFAULT_FPS } = options;
    await checkVideoOptions(options);
    // A video has its sound only once it has loaded.
    const picture = await this.#watch(stage);
    const [sound, releaseSound] = await findSound(stage, options.audio);
    if (this.#hasEnded) return releaseSound();
    this.#releaseSound = releaseSound;

    const size = Object.assign(this.#paper.canvas, { width: even(picture.width), height: even(picture.height) });
    const file = await VideoFile.create(options, size.width, size.height, fps);
    const source = new VideoSampleSource({ ...file.videoEncoding, latencyMode: 'realtime' });
    file.output.addVideoTrack(source);
    if (sound) await this.#addSound(file, sound);
    this.#startedAt = performance.now();
    this.#track = { file, source };
    // Some browsers read sound through an AudioContext, which waits for ever without a gesture or a sound device.
    const timer = setTimeout(
      this.#fail,
      PATIENCE_MS,
      new Problem('autoplay-blocked', 'the browser will not start its sound'),
    );
    const starting = file.guard(file.output.start()).finally(() => clearTimeout(timer));
    this.#writing = starting.then(() => this.#write(picture, 0));
    await this.#writing;
    this.#writing = undefined;
    if (this.#failure) file.cancel();
  }

  async #addSound(file: VideoFile, track: MediaStreamTrack): Promise<void> {
    const encoding = await file.soundEncoding(track.getSettings().channelCount ?? 2);
    let shift: number | undefined;
    // Sound takes a moment to start, so its first piece is placed by when it arrives.
    const process = (sample: AudioSample) => {
      shift ??= Math.max(0, (performance.now() - this.#startedAt) / 1000 - sample.duration) - sample.timestamp;
      sample.setTimestamp(sample.timestamp + shift);
      return sample;
    };
    const source = new MediaStreamAudioTrackSource(track as MediaStreamAudioTrack, {
      ...encoding,
      transform: { ...encoding.transform, process },
    });
    file.guard(source.errorPromise).catch(this.#fail);
    file.output.addAudioTrack(source);
  }

  #add(picture: HTMLCanvasElement): void {
    const { duration, onProgress } = this.#options;
    const now = performance.now();
    const time = (now - this.#startedAt) / 1000;
    if (duration && time >= duration) return this.stop(now);
    if (this.#writing || this.#hasEnded) return;
    this.#writing = this.#write(picture, time)
      .then(() => void (duration && !this.#hasEnded && onProgress?.(time / duration)))
      .catch(this.#fail)
      .finally(() => (this.#writing = undefined));
  }

  /** With no `picture`, the last one is written again. */
  async #write(picture: HTMLCanvasElement | undefined, timestamp: number): Promise<void> {
    const duration = 1 / (this.#options.fps ?? DEFAULT_FPS);
    // WebM counts in milliseconds.
    if (!this.#track || timestamp < this.#lastTime + 0.002) return;
    const { file, source } = this.#track;
    const paper = this.#paper;
    const { width, height } = paper.canvas;
    if (picture) {
      // A side that was made even is stretched by its one pixel.
      const scale = Math.min(width / even(picture.width), height / even(picture.height));
      const [across, down] = [even(picture.width) * scale, even(picture.height) * scale];
      paper.fillRect(0, 0, width, height);
      paper.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
    }
    const sample = new VideoSample(paper.canvas, { timestamp: (this.#lastTime = timestamp), duration });
    await file.guard(source.add(sample)).finally(() => sample.close());
  }

  #end(): void {
    this.#hasEnded = true;
    this.#releaseSound?.();
  }

  readonly #fail = (thrown: unknown): void => {
    this.#failure ??= { thrown };
    this.#giveUp(thrown);
    this.#end();
    this.stop(performance.now());
  };

  async #finish(at: number, signal: AbortSignal): Promise<Blob> {
    const { fps = DEFAULT_FPS, duration, onProgress } = this.#options;
    const timer = setTimeout(
      () => this.#giveUp(new Problem('encode-failed', 'the recording was stopped before the canvas had a picture')),
      PATIENCE_MS,
    );
    try {
      await this.started.finally(() => clearTimeout(timer));
      this.#end();
      await this.#writing;
      signal.throwIfAborted();
      // A still picture lasts until the end.
      await this.#write(undefined, Math.min((at - this.#startedAt) / 1000, duration ?? Infinity) - 1 / fps);
      const { file } = this.#track as { file: VideoFile };
      // What was recorded before a failure is still worth having, if it can be finished.
      const blob = await file.guard(file.finish()).catch((thrown) => Promise.reject(this.#failure?.thrown ?? thrown));
      if (duration) onProgress?.(1);
      return blob;
    } finally {
      this.#track?.file.cancel();
    }
  }
}
