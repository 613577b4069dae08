import {
  AudioSample,
  AudioSampleSink,
  AudioSampleSource,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  type AudioSource,
  type InputAudioTrack,
} from 'mediabunny';
import { Problem, type SteppedVideo } from '../../../core/src/index.js';
import type { SourceClip } from './source-clip.js';
import { Stretcher } from './stretcher.js';
import type { VideoFile } from './video-file.js';

/** A decoder needs the packets just before the first one that is heard. */
const LEAD_IN_SECONDS = 0.1;
const SLACK_SECONDS = 0.001;

/** The part of a clip that is heard. `from` and `to` are in the clip's seconds, and count on through its laps. */
interface Span {
  from: number;
  to: number;
  rate: number;
  lap: number;
}

interface Writer {
  readonly source: AudioSource;
  /** Each writes a piece of the sound, and gives the second of the output that it has reached. */
  readonly steps: AsyncGenerator<number, void>;
}

/** Copies the packets as they are, which loses nothing and needs no encoder. Gives nothing where it cannot. */
async function copier(file: VideoFile, track: InputAudioTrack, span: Span): Promise<Writer | undefined> {
  const { from, to, rate, lap } = span;
  const codec = await track.getCodec();
  const decoderConfig = await track.getDecoderConfig();
  if (rate !== 1 || to > lap + SLACK_SECONDS || !codec || !decoderConfig || !file.takesSound(codec)) return undefined;
  const sink = new EncodedPacketSink(track);
  const first = (await sink.getPacket(from - LEAD_IN_SECONDS)) ?? (await sink.getFirstPacket());
  if (!first || (first.timestamp < from && file.output.format.negativeTimestampSupport !== 'full')) return undefined;

  const source = new EncodedAudioPacketSource(codec);
  const steps = (async function* () {
    for await (const packet of sink.packets(first)) {
      if (packet.timestamp >= to) break;
      const duration = Math.min(packet.duration, to - packet.timestamp);
      await source.add(packet.clone({ timestamp: packet.timestamp - from, duration }), { decoderConfig });
      yield packet.timestamp + duration - from;
    }
  })();
  return { source, steps };
}

/** Interleaved sound, which starts at a second of the output. */
interface Piece {
  data: Float32Array;
  numberOfChannels: number;
  sampleRate: number;
  timestamp: number;
}

/** The part of `sample` from `from` to `to`, moved by `shift` seconds. */
function cut(sample: AudioSample, from: number, to: number, shift: number): Piece | undefined {
  const { timestamp, sampleRate, numberOfFrames, numberOfChannels } = sample;
  const frameOffset = Math.max(0, Math.round((from - timestamp) * sampleRate));
  const frameCount = Math.min(numberOfFrames, Math.round((to - timestamp) * sampleRate)) - frameOffset;
  if (frameCount <= 0) return undefined;
  const data = new Float32Array(frameCount * numberOfChannels);
  sample.copyTo(data, { planeIndex: 0, format: 'f32', frameOffset, frameCount });
  return { data, numberOfChannels, sampleRate, timestamp: Math.max(0, timestamp + frameOffset / sampleRate + shift) };
}

/** The sound of a span at its own speed. */
async function* decoded(track: InputAudioTrack, { from, to, lap }: Span): AsyncGenerator<Piece> {
  const sink = new AudioSampleSink(track);
  for (let begun = from >= lap ? from - (from % lap) : 0; begun < to - SLACK_SECONDS; begun += lap) {
    const [start, end] = [Math.max(0, from - begun), Math.min(lap, to - begun)];
    for await (const sample of sink.samples(start - LEAD_IN_SECONDS, end)) {
      const piece = cut(sample, start, end, begun - from);
      sample.close();
      if (piece) yield piece;
    }
  }
}

async function* stretched(pieces: AsyncIterable<Piece>, rate: number): AsyncGenerator<Piece> {
  let stretcher: Stretcher | undefined;
  let last: Piece | undefined;
  const following = (like: Piece, data: Float32Array): Piece => {
    const timestamp = last ? last.timestamp + last.data.length / last.numberOfChannels / last.sampleRate : 0;
    return (last = { ...like, data, timestamp });
  };
  for await (const piece of pieces) {
    stretcher ??= new Stretcher(piece.numberOfChannels, piece.sampleRate, rate);
    yield following(piece, stretcher.add(piece.data, Math.round(piece.timestamp * piece.sampleRate)));
  }
  if (stretcher && last) yield following(last, stretcher.finish());
}

async function encoder(file: VideoFile, track: InputAudioTrack, span: Span): Promise<Writer> {
  if (!(await track.canDecode())) {
    const codec = (await track.getCodec()) ?? 'its codec';
    throw new Problem(
      'unsupported-type',
      `this browser cannot decode the video's sound (${codec}), so pass audio: false`,
    );
  }
  const source = new AudioSampleSource(await file.soundEncoding(await track.getNumberOfChannels()));
  const pieces = decoded(track, span);
  const steps = (async function* () {
    for await (const piece of span.rate === 1 ? pieces : stretched(pieces, span.rate)) {
      if (!piece.data.length) continue;
      const sample = new AudioSample({ ...piece, format: 'f32' });
      const reached = sample.timestamp + sample.duration;
      await source.add(sample).finally(() => sample.close());
      yield reached;
    }
  })();
  return { source, steps };
}

/**
 * Gives `file` the sound of one video: the first that is not muted on screen, or else the first that has any.
 * Returns the function that writes it up to a second of the output.
 */
export async function addSound(
  file: VideoFile,
  videos: readonly SteppedVideo<SourceClip>[],
  start: number,
  duration: number,
): Promise<((until: number) => Promise<void>) | undefined> {
  // A scrubbed video, or one whose speed changes, is silent.
  const audible = videos.filter(
    ({ clip, node: { values, liveProps } }) =>
      clip?.sound && values.currentTime === undefined && !liveProps.some((it) => it.name === 'playbackRate' && it.live),
  );
  const video = audible.find(({ node }) => node.values.muted === false) ?? audible[0];
  const { clip, node } = video ?? {};
  if (!clip?.sound || !node) return undefined;
  const { playbackRate: rate = 1, loop = true } = node.values;
  const span = { from: start * rate, to: (start + duration) * rate, rate, lap: loop ? clip.duration : Infinity };
  if (span.to <= 0 || (!loop && span.from >= clip.duration)) return undefined;

  const { source, steps } = (await copier(file, clip.sound, span)) ?? (await encoder(file, clip.sound, span));
  file.output.addAudioTrack(source);
  // The sound ends with its video, whose file is closed once it is unmounted or given another `src`.
  const hasLeft = () => !node.attached || video?.clip !== clip;
  const step = async () => {
    try {
      return (await (hasLeft() ? steps.return() : steps.next())).value;
    } catch (thrown) {
      if (!hasLeft()) throw thrown;
    }
  };
  let reached = -Infinity;
  return async (until) => {
    // The last call takes all that is left.
    while (reached < Infinity && (reached < until || until >= duration)) {
      reached = (await step()) ?? Infinity;
      if (reached === Infinity) source.close();
    }
  };
}
