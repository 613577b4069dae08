import { BufferTarget, Mp4OutputFormat, Output, Quality, VideoSample, VideoSampleSource } from 'mediabunny';
import { ConvolutionFilter, ImageTexture } from 'undula';
import { renderToVideo } from 'undula/export';
import { context2d, loadVideo, photoAtCanvasSize, type Size } from '../inputs.js';
import { deviceSize, type Contender, type Job, type Stage, type Update } from '../job.js';
import { sharpenAmount, sharpenPass, tapSampling } from '../kits/convolution.js';
import { byHand } from '../kits/raw.js';
import { sharpened } from '../reference/convolve.js';
import { loadPicture } from '../reference/picture.js';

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

async function encode({ width, height }: Size, frameAt: (index: number) => CanvasImageSource): Promise<Blob> {
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const quality = new Quality({ bitrate: Math.round(width * height * FPS * BITS_PER_PIXEL) });
  const source = new VideoSampleSource({ codec: 'avc', quality });
  output.addVideoTrack(source, { frameRate: FPS });
  await output.start();
  for (let index = 0; index < FRAMES; index++) {
    const frame = new VideoFrame(frameAt(index), { timestamp: (index * 1e6) / FPS, duration: 1e6 / FPS });
    const sample = new VideoSample(frame);
    await source.add(sample);
    sample.close();
  }
  await output.finalize();
  return new Blob([output.target.buffer!], { type: 'video/mp4' });
}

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
      await new Promise((onseeked) => Object.assign(video, { onseeked, currentTime: (CYCLE + index + 0.5) / FPS }));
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
      undula: exporting((stage) =>
        renderToVideo(
          <ConvolutionFilter kernel="sharpen" amount={({ time }) => sharpenAmount(phaseOf(Math.round(time * FPS)))}>
            <ImageTexture src={stage.sources[0]} />
          </ConvolutionFilter>,
          { ...deviceSize(stage), designWidth: stage.width, duration: FRAMES / FPS, fps: FPS, type: 'video/mp4' },
        ),
      ),
      hand: exporting(async (stage) => {
        const [canvas, update] = await drawOffPage(stage);
        return encode(canvas, (index) => (update(phaseOf(index)), canvas));
      }),
      async drawing(stage) {
        const update = await drawn(stage);
        const gl = stage.root.querySelector('canvas')!.getContext('webgl2')!;
        const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
        for (let index = 0; index < FRAMES; index++) {
          update(phaseOf(index));
          // A frame is drawn once its pixels are where the encoder alone is given them.
          gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        }
        return update;
      },
      encoder: exporting((stage) => encode(deviceSize(stage), (index) => drawnBefore[index % CYCLE]!)),
    },
    targets: [
      ...(['cpuMs', 'firstFrameMs'] as const).map((metric) => ({
        label: `Undula ÷ (drawing + encoder), ${metric === 'cpuMs' ? 'CPU' : 'elapsed'}`,
        metric,
        value: { who: 'undula' },
        over: { who: 'drawing', plus: 'encoder' },
        atMost: 1.3,
      })),
      { label: 'Undula ÷ by hand, CPU', metric: 'cpuMs', value: { who: 'undula' }, over: { who: 'hand' } },
    ],
  },
] satisfies Job[];
