import {
  BufferTarget,
  Input,
  MP4,
  Mp4OutputFormat,
  Output,
  Quality,
  UrlSource,
  VideoSample,
  VideoSampleSink,
  VideoSampleSource,
  WEBM,
} from 'mediabunny';
import type { ReactNode } from 'react';
import { ConvolutionFilter, ImageTexture, VideoTexture } from 'undula';
import { renderToVideo } from 'undula/export';
import { context2d, loadVideo, photoAtCanvasSize, type Size } from '../inputs.js';
import { deviceSize, type Contender, type Job, type Stage, type Update } from '../job.js';
import { sharpenAmount, sharpenPass, tapSampling } from '../kits/convolution.js';
import { byHand, createTexture, openContext, upload } from '../kits/raw.js';
import { Box, withLiveProps } from '../kits/undula.js';
import { drawCount } from '../page/probe.js';
import type { Target } from '../protocol.js';
import { sharpened } from '../reference/convolve.js';
import { loadPicture, pictureOf } from '../reference/picture.js';

const FPS = 30;
const FRAMES = 120;
/** The phase goes round in this many frames, so the encoder alone needs only so many drawn beforehand. */
const CYCLE = 20;
/** What `renderToVideo` gives each pixel of each frame by default. */
const BITS_PER_PIXEL = 0.16;

const phaseOf = (frame: number) => (frame % CYCLE) / CYCLE;

const drawn = byHand(tapSampling, (gl, photo, stage) => {
  const pass = sharpenPass(gl, stage);
  return (phase) => pass(photo, null, sharpenAmount(phase));
});

type FrameAt = (index: number) => CanvasImageSource | Promise<CanvasImageSource>;

async function encode({ width, height }: Size, frameAt: FrameAt): Promise<Blob> {
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const quality = new Quality({ bitrate: Math.round(width * height * FPS * BITS_PER_PIXEL) });
  const source = new VideoSampleSource({ codec: 'avc', quality });
  output.addVideoTrack(source, { frameRate: FPS });
  await output.start();
  for (let index = 0; index < FRAMES; index++) {
    const frame = new VideoFrame(await frameAt(index), { timestamp: (index * 1e6) / FPS, duration: 1e6 / FPS });
    const sample = new VideoSample(frame);
    await source.add(sample);
    sample.close();
  }
  await output.finalize();
  return new Blob([output.target.buffer!], { type: 'video/mp4' });
}

/** Moves `video` to one of the frames of the second cycle, which are those that are checked. */
const seek = (video: HTMLVideoElement, index: number) =>
  new Promise((onseeked) => Object.assign(video, { onseeked, currentTime: (CYCLE + index + 0.5) / FPS }));

/** A contender that makes a file. For the check, a plain video shows the file's frame for the phase. */
const exporting =
  (make: (stage: Stage) => Promise<Blob>): Contender =>
  async (stage) => {
    const file = await make({ ...stage, root: document.createElement('div') });
    if (!stage.still) return () => {};
    const video = await loadVideo(URL.createObjectURL(file), false);
    if (Math.abs(video.duration - FRAMES / FPS) > 0.01) throw new Error(`The file lasts ${video.duration} s`);
    const frames: ImageBitmap[] = [];
    for (let index = 0; index < CYCLE; index++) {
      await seek(video, index);
      frames.push(await createImageBitmap(video));
    }
    const canvas = stage.root.appendChild(Object.assign(document.createElement('canvas'), deviceSize(stage)));
    canvas.style.width = `${stage.width}px`;
    return (phase) => canvas.getContext('2d')!.drawImage(frames[Math.round(phase * CYCLE)]!, 0, 0);
  };

async function drawOffPage(stage: Omit<Stage, 'root'>): Promise<[HTMLCanvasElement, Update]> {
  const root = document.createElement('div');
  const update = await drawn({ ...stage, root });
  return [root.querySelector('canvas')!, update];
}

const rendering = (source: (stage: Stage) => ReactNode) =>
  exporting((stage) =>
    renderToVideo(
      <ConvolutionFilter kernel="sharpen" amount={({ time }) => sharpenAmount(phaseOf(Math.round(time * FPS)))}>
        {source(stage)}
      </ConvolutionFilter>,
      { ...deviceSize(stage), designWidth: stage.width, duration: FRAMES / FPS, fps: FPS, type: 'video/mp4' },
    ),
  );

/** Draws every frame in one task, so that none is composited, and reads each to where the encoder is given them. */
const drawingAlone =
  (contender: Contender): Contender =>
  async (stage) => {
    const waiting: FrameRequestCallback[] = [];
    const runFrame = () => waiting.splice(0).forEach((callback) => callback(performance.now()));
    const requestFrame = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    const timer = setInterval(runFrame, 4);
    const update = await contender(stage).finally(() => clearInterval(timer));

    const gl = stage.root.querySelector('canvas')?.getContext('webgl2');
    if (!gl) throw new Error('A canvas this small has no context of its own to read.');
    const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
    const drawsBefore = drawCount();
    for (let index = 1; index <= FRAMES; index++) {
      update(phaseOf(index));
      runFrame();
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
    if (drawCount() - drawsBefore !== FRAMES) throw new Error(`It made ${drawCount() - drawsBefore} draws.`);
    window.requestAnimationFrame = requestFrame;
    waiting.forEach((callback) => requestFrame(callback));
    return update;
  };

const overDrawing = (who: string, name: string, metric: 'cpuMs' | 'firstFrameMs', atMost?: number): Target => ({
  label: `Undula ÷ (${name} + encoder), ${metric === 'cpuMs' ? 'CPU' : 'elapsed'}`,
  metric,
  value: { who: 'undula' },
  over: { who, plus: 'encoder' },
  atMost,
});

const OVER_HAND: Target = {
  label: 'Undula ÷ by hand, CPU',
  metric: 'cpuMs',
  value: { who: 'undula' },
  over: { who: 'hand' },
};

/** In ordinary memory, made before the clock starts. */
let drawnBefore: VideoFrame[] = [];

export default [
  {
    name: 'export',
    title: 'Four seconds of a sharpened photo as H.264',
    order: 300,
    timed: 'whole',
    async sources(setting) {
      const sources = await photoAtCanvasSize(setting);
      const { width, height } = deviceSize(setting);
      const [canvas, update] = await drawOffPage({ ...setting, sources, still: true });
      const paper = context2d({ width, height });
      drawnBefore = Array.from({ length: CYCLE }, (_, index) => {
        update(phaseOf(index));
        paper.drawImage(canvas, 0, 0);
        const { data } = paper.getImageData(0, 0, width, height);
        return new VideoFrame(data, { format: 'RGBX', codedWidth: width, codedHeight: height, timestamp: 0 });
      });
      return sources;
    },
    async expect(stage, phase) {
      const picture = sharpened(await loadPicture(stage.sources[0]), sharpenAmount(phase), stage.pixelRatio);
      // Video is lossy, and holds colour at half the resolution.
      return [{ what: 'picture', picture, minDecibels: 26 }];
    },
    contenders: {
      undula: rendering((stage) => <ImageTexture src={stage.sources[0]} />),
      hand: exporting(async (stage) => {
        const [canvas, update] = await drawOffPage(stage);
        return encode(canvas, (index) => (update(phaseOf(index)), canvas));
      }),
      drawing: drawingAlone(
        withLiveProps((stage, drive) => (
          <Box size={stage}>
            <ImageTexture src={stage.sources[0]} />
            <ConvolutionFilter kernel="sharpen" amount={drive(sharpenAmount)} />
          </Box>
        )),
      ),
      'hand-drawing': drawingAlone(drawn),
      encoder: exporting((stage) => encode(deviceSize(stage), (index) => drawnBefore[index % CYCLE]!)),
    },
    targets: [
      overDrawing('drawing', 'its drawing', 'cpuMs', 1.3),
      overDrawing('drawing', 'its drawing', 'firstFrameMs', 1.3),
      overDrawing('hand-drawing', 'drawing by hand', 'cpuMs'),
      OVER_HAND,
    ],
  },
  {
    name: 'export-video',
    title: 'Four seconds of a sharpened video as H.264',
    order: 301,
    timed: 'whole',
    rounds: 1,
    sources: async ({ clip }) => [clip],
    async expect(stage, phase) {
      const video = await loadVideo(stage.sources[0], false);
      await seek(video, Math.round(phase * CYCLE));
      const picture = sharpened(pictureOf(video, deviceSize(stage)), sharpenAmount(phase), stage.pixelRatio);
      return [{ what: 'picture', picture, minDecibels: 26 }];
    },
    contenders: {
      undula: rendering((stage) => <VideoTexture src={stage.sources[0]} fit="fill" />),
      hand: exporting(async (stage) => {
        const input = new Input({ source: new UrlSource(stage.sources[0]), formats: [MP4, WEBM] });
        const times = Array.from({ length: FRAMES }, (_, index) => (index + 0.5) / FPS);
        const samples = new VideoSampleSink((await input.getPrimaryVideoTrack())!).samplesAtTimestamps(times);
        const gl = openContext(stage);
        const [texture, pass] = [createTexture(gl, 'LINEAR'), sharpenPass(gl, stage)];
        return encode(deviceSize(stage), async (index) => {
          const sample = (await samples.next()).value!;
          const frame = sample.toVideoFrame();
          upload(gl, frame);
          for (const held of [frame, sample]) held.close();
          pass(texture, null, sharpenAmount(phaseOf(index)));
          return gl.canvas;
        });
      }),
    },
    targets: [OVER_HAND],
  },
] satisfies Job[];
