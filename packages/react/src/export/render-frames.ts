import { VideoSample, VideoSampleSource, type EncodedPacket, type VideoCodec } from 'mediabunny';
import type { ReactNode } from 'react';
import {
  abortable,
  DEFAULT_FPS,
  nextTask,
  nodesInUse,
  Problem,
  SteppedVideo,
  VIDEO_COLORS,
  VideoPlanes,
  type PictureNode,
  type Studio,
} from '../../../core/src/index.js';
import { offstage, type Offstage } from './offstage.js';
import type { RenderToVideoOptions } from './options.js';
import { addSound } from './sound.js';
import { openClip, type SourceClip } from './source-clip.js';
import { checkVideoOptions, VideoFile } from './video-file.js';

/** Encoders and players refuse a video as large as a camera's photograph. */
const PIXELS_OF_4K = 4096 * 2160;

const videosAmong = (nodes: readonly PictureNode[]) =>
  nodes.flatMap(({ behaviour }) => (behaviour instanceof SteppedVideo ? [behaviour as SteppedVideo<SourceClip>] : []));

/** The seconds from `start` to the end of the first video that goes on after it. */
function lengthOfFirstVideo(videos: readonly SteppedVideo<SourceClip>[], start: number): number {
  let reason = 'the picture has no video to take it from';
  for (const { clip, node } of videos) {
    const { duration } = clip ?? node.values.element ?? (node.element as HTMLVideoElement);
    const end = duration / (node.values.playbackRate ?? 1);
    if (end <= start) reason = `time is ${start}, by which the video has come to its end at ${end.toFixed(2)} s`;
    else if (end < Infinity) return end - start;
  }
  throw new Problem('invalid-prop', `duration is missing, and ${reason}`);
}

/** The first byte of a VP9 frame of profile 0, without its flags. */
const VP9_PROFILE_0 = 0x80;
const VP9_BT709 = 2;

/** Not every encoder passes on what its frames say, and a player that is not told takes them for BT.601. */
function tagColors(codec: VideoCodec, { type, data }: EncodedPacket, meta?: EncodedVideoChunkMetadata): void {
  if (meta?.decoderConfig) meta.decoderConfig.colorSpace = VIDEO_COLORS;
  // VP9's own word counts over the container's. It is the three bits after a key frame's sync code.
  if (codec === 'vp9' && type === 'key' && ((data[0] as number) & 0xfc) === VP9_PROFILE_0) {
    data[4] = ((data[4] as number) & 0x1f) | (VP9_BT709 << 5);
  }
}

async function encode({ studio, stepTo }: Offstage, options: RenderToVideoOptions): Promise<Blob> {
  const { stage } = studio;
  const { fps = DEFAULT_FPS, time: start = 0, audio = true, signal, onProgress } = options;
  const videos = videosAmong(nodesInUse(stage));
  const count = Math.max(1, Math.round((options.duration ?? lengthOfFirstVideo(videos, start)) * fps));
  const { pixelWidth: width, pixelHeight: height } = stage.root.box;
  const file = await VideoFile.create(options, width, height, fps);
  let planes: VideoPlanes | undefined;
  try {
    const source = new VideoSampleSource({
      ...file.videoEncoding,
      onEncodedPacket: (packet, meta) => tagColors(file.videoEncoding.codec, packet, meta),
    });
    file.output.addVideoTrack(source, { frameRate: fps });
    const addSoundUntil = audio ? await addSound(file, videos, start, count / fps) : undefined;
    const write = <Result>(work: Promise<Result>) => abortable(file.guard(work), signal);
    await write(file.output.start());

    for (let index = 0; index < count; index++) {
      stepTo(start + index / fps);
      const frame = await studio.frame((renderer) => {
        if (planes?.gpu !== renderer.gpu) planes = new VideoPlanes(renderer.gpu, width, height);
        return planes.frame(stage, renderer, index / fps, 1 / fps);
      });
      const sample = new VideoSample(frame, { timestamp: index / fps, duration: 1 / fps });
      await write(source.add(sample).finally(() => sample.close()));
      // Sound that ran ahead of the picture, or behind it, would pile up in memory.
      if (addSoundUntil) await write(addSoundUntil((index + 1) / fps));
      onProgress?.((index + 1) / (count + 1));
      await nextTask();
    }
    const blob = await write(file.finish());
    onProgress?.(1);
    return blob;
  } finally {
    if (planes?.gpu === stage.screen.gpu) planes?.dispose();
    file.cancel();
    for (const video of videosAmong(stage.tree.nodes)) video.close();
  }
}

export async function renderFrames(children: ReactNode, options: RenderToVideoOptions): Promise<Blob> {
  await checkVideoOptions(options);
  const prepare = (studio: Studio) => {
    // Video keeps one colour sample for each two by two pixels.
    studio.multiple = 2;
    studio.mostPixelsByDefault = PIXELS_OF_4K;
    SteppedVideo.install(studio, openClip);
  };
  return offstage(children, options, (canvas) => encode(canvas, options), prepare);
}
