import {
  Input,
  MATROSKA,
  MP4,
  QTFF,
  UrlSource,
  VideoSampleSink,
  WEBM,
  type InputAudioTrack,
  type InputVideoTrack,
  type VideoSample,
} from 'mediabunny';
import { planesOf, type Clip, type ClipFrame, type ClipOpener } from '../../../core/src/index.js';

/** WebM rounds its times to milliseconds. */
const TOLERANCE = 0.0006;
/** Further ahead than this, starting again from a key frame is likely to be quicker than decoding on. */
const JUMP_SECONDS = 4;
/** Sound is padded to whole packets, which must not lengthen a loop. */
const PADDING_SECONDS = 0.1;
const LEAST_HD_HEIGHT = 720;
const CACHE_BYTES = 8 * 2 ** 20;

type Samples = AsyncGenerator<VideoSample, void>;

/** A video file, read forwards with each frame decoded once. */
export class SourceClip implements Clip {
  readonly width: number;
  readonly height: number;
  readonly duration: number;
  readonly sound: InputAudioTrack | null;
  readonly #input: Input;
  readonly #sink: VideoSampleSink;
  #samples?: Samples;
  /** The earliest time that the current frame is right for. A file's first frame also stands for the time before it. */
  #from = 0;
  #current?: VideoSample;
  #next?: VideoSample;
  #frame?: ClipFrame;
  /** The memory of the last planes, which the next can use. */
  #spare?: Uint8Array;

  constructor(input: Input, sink: VideoSampleSink, facts: Pick<SourceClip, 'width' | 'height' | 'duration' | 'sound'>) {
    this.#input = input;
    this.#sink = sink;
    ({ width: this.width, height: this.height, duration: this.duration, sound: this.sound } = facts);
  }

  async frameAt(time: number, maxSize: number): Promise<ClipFrame> {
    const limit = Math.min(time + TOLERANCE, this.duration - TOLERANCE);
    if (!this.#samples || limit < this.#from || limit > (this.#next?.timestamp ?? Infinity) + JUMP_SECONDS) {
      this.#stop();
      this.#samples = this.#sink.samples(limit);
      this.#next = await this.#pull();
      await this.#advance();
      this.#from = Math.min(this.#from, limit);
    }
    while (this.#next && this.#next.timestamp <= limit) await this.#advance();
    if (!this.#current) throw new Error('The file has no frame there.');
    return (this.#frame ??= await this.#prepare(this.#current, maxSize));
  }

  close(): void {
    this.#stop();
    this.#input.dispose();
  }

  async #pull(): Promise<VideoSample | undefined> {
    const samples = this.#samples;
    const sample = (await samples?.next())?.value ?? undefined;
    if (samples === this.#samples) return sample;
    return void sample?.close();
  }

  async #advance(): Promise<void> {
    this.#dropCurrent();
    this.#current = this.#next;
    this.#from = this.#current?.timestamp ?? 0;
    this.#next = undefined;
    this.#next = await this.#pull();
  }

  async #prepare(sample: VideoSample, maxSize: number): Promise<ClipFrame> {
    const fits = Math.max(this.width, this.height, sample.codedWidth, sample.codedHeight) <= maxSize;
    const frame = fits && !sample.flip ? sample.toVideoFrame() : undefined;
    const planes = frame && (await planesOf(frame, sample.rotation, this.#spare).finally(() => frame.close()));
    this.#spare = planes?.bytes;
    return planes ?? this.#forBrowser(sample);
  }

  #forBrowser(sample: VideoSample): ClipFrame {
    // A 2D canvas brings the highlights of HDR into range, where an upload would clip them.
    const isHdr = /pq|hlg/.test(`${sample.colorSpace.transfer}`);
    if (!sample.rotation && !sample.flip && !isHdr) return sample.toVideoFrame();
    const canvas = new OffscreenCanvas(this.width, this.height);
    sample.draw(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, 0, 0, this.width, this.height);
    return canvas;
  }

  #dropCurrent(): void {
    if (this.#frame instanceof VideoFrame) this.#frame.close();
    this.#current?.close();
    this.#current = this.#frame = undefined;
  }

  #stop(): void {
    this.#dropCurrent();
    this.#next?.close();
    void this.#samples?.return();
    this.#next = this.#samples = undefined;
  }
}

/**
 * A `<video>` takes a small picture with no colour tags for BT.601, as its encoder did. Mediabunny takes it for BT.709,
 * and has no option for that, but asks the track for its decoder's settings.
 */
async function assumeColors(track: InputVideoTrack): Promise<void> {
  const config = await track.getDecoderConfig();
  const isOld = !/vp9|av1/.test(`${await track.getCodec()}`) && (await track.getCodedHeight()) < LEAST_HD_HEIGHT;
  if (!config || config.colorSpace?.matrix || !isOld) return;
  track.getDecoderConfig = async () => ({ ...config, colorSpace: { ...config.colorSpace, matrix: 'smpte170m' } });
}

export const openClip: ClipOpener<SourceClip> = async (url, crossOrigin) => {
  const source = new UrlSource(url, {
    requestInit: { credentials: crossOrigin === 'anonymous' ? 'same-origin' : 'include' },
    getRetryDelay: () => null,
    maxCacheSize: CACHE_BYTES,
    // A read that fails ahead of need fails again when it is needed.
    handleUnhandledError() {},
  });
  const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (track && (await track.canDecode())) {
      await assumeColors(track);
      const [pictures, whole] = [await track.computeDuration(), await input.computeDuration()];
      return new SourceClip(input, new VideoSampleSink(track), {
        width: await track.getDisplayWidth(),
        height: await track.getDisplayHeight(),
        duration: whole - pictures < PADDING_SECONDS ? pictures : whole,
        sound: await input.getPrimaryAudioTrack(),
      });
    }
  } catch {
    // The <video> that takes over plays the file, or tells why it cannot.
  }
  return void input.dispose();
};
