import { MediaStreamAudioTrackSource, VideoSample, VideoSampleSource, type AudioSample } from 'mediabunny';
import { Problem, type Cleanup } from '../../../core/src/index.js';
import type { CanvasHandle } from '../canvas/stage-context.js';
import { findSound } from './live-sound.js';
import type { RecordOptions } from './record.js';
import { checkVideoOptions, VideoFile } from './video-file.js';

const DEFAULT_FPS = 30;
/** How long to wait for sound to start, and for the first frame of a recording that has been stopped. */
const PATIENCE_MS = 5000;

const even = (side: number) => 2 * Math.ceil(side / 2);

/** Encodes the frames of a canvas's stream as they come. An encoder that falls behind costs frames, never memory. */
export class Recorder {
  readonly started: Promise<void>;
  readonly #options: RecordOptions;
  /** Ends the stream and the sound. */
  readonly #cleanups: Cleanup[] = [];
  /** A file has one size, so the frames of a canvas that is resized are fitted to it here. */
  readonly #paper = document.createElement('canvas').getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  #track?: { file: VideoFile; source: VideoSampleSource };
  #startedAt = 0;
  #lastTime = -Infinity;
  #writing?: Promise<void>;
  #failure?: { thrown: unknown };
  #endedAt?: number;
  #result?: Promise<Blob>;
  #giveUp!: (thrown: unknown) => void;

  constructor(handle: CanvasHandle, options: RecordOptions) {
    this.#options = options;
    const givenUp = new Promise<never>((_, reject) => (this.#giveUp = reject));
    this.started = Promise.race([this.#start(handle), givenUp]);
    this.started.catch(this.#fail);
  }

  stop(at: number): Promise<Blob> {
    return (this.#result ??= this.#finish(at));
  }

  async #start(handle: CanvasHandle): Promise<void> {
    const options = this.#options;
    const { fps = DEFAULT_FPS, width, mirror } = options;
    await checkVideoOptions(options);
    const [sound, releaseSound] = await findSound(handle.element, options.audio);
    this.#keep(releaseSound);

    const picture = await new Promise<HTMLCanvasElement>((resolve) => {
      const onFrame = (canvas: HTMLCanvasElement) => (this.#track ? this.#add(canvas) : resolve(canvas));
      const onEnd = () => {
        this.#giveUp(new DOMException('The canvas was unmounted before it was drawn.', 'AbortError'));
        this.#end();
      };
      const stream = handle.captureStream({ fps, width, mirror, onFrame, onEnd, onError: this.#fail });
      this.#keep(() => stream.getTracks()[0]?.stop());
    });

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
    if (this.#writing || this.#endedAt) return;
    this.#writing = this.#write(picture, (performance.now() - this.#startedAt) / 1000)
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

  #keep(cleanup: Cleanup): void {
    if (this.#endedAt) cleanup();
    else this.#cleanups.push(cleanup);
  }

  #end(): void {
    this.#endedAt ??= performance.now();
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
  }

  readonly #fail = (thrown: unknown): void => {
    this.#failure ??= { thrown };
    this.#giveUp(thrown);
    this.#end();
  };

  async #finish(at: number): Promise<Blob> {
    const timer = setTimeout(
      () => this.#giveUp(new Problem('encode-failed', 'the recording was stopped before the canvas had a picture')),
      PATIENCE_MS,
    );
    try {
      await this.started.finally(() => clearTimeout(timer));
      const end = (Math.min(at, this.#endedAt ?? at) - this.#startedAt) / 1000;
      this.#end();
      await this.#writing;
      // A still picture lasts until the end.
      await this.#write(undefined, end - 1 / (this.#options.fps ?? DEFAULT_FPS));
      const { file } = this.#track as { file: VideoFile };
      // What was recorded before a failure is still worth having, if it can be finished.
      return await file.guard(file.finish()).catch((thrown) => Promise.reject(this.#failure?.thrown ?? thrown));
    } finally {
      this.#track?.file.cancel();
    }
  }
}
