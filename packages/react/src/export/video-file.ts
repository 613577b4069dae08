import {
  canEncodeVideo,
  getFirstEncodableAudioCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  WebMOutputFormat,
  type AudioCodec,
  type AudioEncodingConfig,
  type StreamTargetChunk,
  type VideoCodec,
  type VideoEncodingConfig,
} from 'mediabunny';
import { checkQuality, isWebKitGtk, Problem, UndulaError } from '../../../core/src/index.js';
import type { VideoFileOptions } from './options.js';

type Container = 'video/mp4' | 'video/webm';

/** In the order of choice: what plays in the most places comes first. */
const CHOICES: readonly (readonly [Container, VideoCodec, name: string])[] = [
  ['video/mp4', 'avc', 'avc1'],
  ['video/webm', 'vp9', 'vp9'],
  ['video/webm', 'vp8', 'vp8'],
  ['video/mp4', 'hevc', 'hvc1'],
  ['video/mp4', 'vp9', 'vp09'],
  ['video/mp4', 'av1', 'av01'],
  ['video/webm', 'av1', 'av01'],
];

const CODEC_NAMES: Partial<Record<VideoCodec, RegExp>> = {
  avc: /avc|h264/,
  hevc: /hvc1|hev|h265/,
  vp8: /vp0?8/,
  vp9: /vp0?9/,
  av1: /av0?1/,
};

/** In the order of choice. Many players give an MP4 with Opus no sound. */
const SOUND_CODECS: Record<Container, AudioCodec[]> = {
  'video/mp4': ['aac', 'opus'],
  'video/webm': ['opus', 'vorbis'],
};
const SAMPLE_RATE = 48_000;
const DEFAULT_QUALITY = 0.75;
const LEAST_BITS_PER_PIXEL = 0.02;
const MOST_BITS_PER_PIXEL = 0.32;
const MAX_BITRATE = 100e6;
const CHUNK_BYTES = 2 ** 20;

interface Conditions {
  width: number;
  height: number;
  quality: Quality;
  frameRate?: number;
}

async function choose(given: string | undefined, conditions: Conditions): Promise<(typeof CHOICES)[number]> {
  const [container, codecs] = String(given)
    .toLowerCase()
    .split(/\s*;\s*/);
  for (const choice of CHOICES) {
    const [type, codec] = choice;
    const isAsked =
      given === undefined || (type === container?.trim() && (!codecs || CODEC_NAMES[codec]?.test(codecs)));
    if (isAsked && (await canEncodeVideo(codec, conditions))) return choice;
  }
  const able: string[] = [];
  for (const [type, codec, name] of CHOICES) {
    if (await canEncodeVideo(codec, conditions)) able.push(`${type};codecs=${name}`);
  }
  const size = conditions.frameRate ? ` at ${conditions.width}×${conditions.height}` : '';
  const others = able.length ? `but it can encode ${able.join(', ')}` : 'nor any other type of video';
  throw new Problem('unsupported-type', `this browser cannot encode ${given ?? 'MP4 or WebM'}${size}, ${others}`);
}

/** Small or slow video gets more than its share, since encoders that run short of bits drop frames. */
function qualityOf({ quality = DEFAULT_QUALITY }: VideoFileOptions, pixels = 0, frameRate = 0): Quality {
  checkQuality(quality);
  const bitsPerPixel = LEAST_BITS_PER_PIXEL * (MOST_BITS_PER_PIXEL / LEAST_BITS_PER_PIXEL) ** quality;
  const pixelRate = Math.max(pixels, 480 * 360) * Math.max(frameRate, 24);
  return new Quality({ bitrate: Math.round(Math.min(bitsPerPixel * pixelRate, MAX_BITRATE)) });
}

/** Refuses a type that the browser cannot encode at an ordinary size, before anything is loaded or drawn. */
export async function checkVideoOptions(options: VideoFileOptions): Promise<void> {
  // WebKitGTK crashes if an encoder is the first to use its media framework.
  document.createElement('video').canPlayType('video/mp4');
  await choose(options.type, { width: 640, height: 480, quality: qualityOf(options) });
}

/** An MP4 or WebM file as it is written. Its bytes go into a Blob as they come, which a browser can keep on disk. */
export class VideoFile {
  readonly output: Output;
  readonly videoEncoding: VideoEncodingConfig;
  readonly #type: Container;
  #blob = new Blob();

  static async create(options: VideoFileOptions, width: number, height: number, frameRate: number): Promise<VideoFile> {
    const quality = qualityOf(options, width * height, frameRate);
    const [type, codec] = await choose(options.type, { width, height, quality, frameRate });
    return new VideoFile(type, { codec, quality });
  }

  constructor(type: Container, videoEncoding: VideoEncodingConfig) {
    this.#type = type;
    this.videoEncoding = videoEncoding;
    // Most writes add to the end. The last few go back to fill in sizes.
    const write = ({ position, data }: StreamTargetChunk) => {
      this.#blob = new Blob([this.#blob.slice(0, position), data, this.#blob.slice(position + data.length)], { type });
    };
    this.output = new Output({
      format: type === 'video/mp4' ? new Mp4OutputFormat({ fastStart: false }) : new WebMOutputFormat(),
      target: new StreamTarget(new WritableStream({ write }), { chunked: true, chunkSize: CHUNK_BYTES }),
    });
  }

  takesSound(codec: AudioCodec): boolean {
    return SOUND_CODECS[this.#type].includes(codec);
  }

  async soundEncoding(channels: number): Promise<AudioEncodingConfig> {
    const transform = { numberOfChannels: Math.min(channels, 2), sampleRate: SAMPLE_RATE };
    const quality = new Quality('high');
    const codec = await getFirstEncodableAudioCodec(SOUND_CODECS[this.#type], { ...transform, quality });
    // WebKitGTK says that it can, and crashes on sound that it has decoded or captured.
    if (codec && !isWebKitGtk()) return { codec, quality, transform };
    throw new Problem('unsupported-type', `this browser cannot encode sound for ${this.#type}, so pass audio: false`);
  }

  /** Names a failure of the encoder or the muxer. */
  guard<Result>(work: Promise<Result>): Promise<Result> {
    return work.catch((thrown) => {
      if (thrown instanceof Problem || thrown instanceof UndulaError) throw thrown;
      throw new Problem('encode-failed', `${this.#type} could not be encoded: ${String(thrown)}`, thrown);
    });
  }

  async finish(): Promise<Blob> {
    await this.output.finalize();
    return this.#blob;
  }

  /** Closes the encoders of a file that was not finished. */
  cancel(): void {
    if (/pending|started/.test(this.output.state)) this.output.cancel().catch(() => {});
  }
}
