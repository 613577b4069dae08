import { render } from '@testing-library/react';
import { createRef, useState } from 'react';
import {
  BlurFilter,
  CircleShape,
  ColorTexture,
  ConvolutionFilter,
  ImageTexture,
  InvertFilter,
  TrailFilter,
  VideoTexture,
  WaterFilter,
  WebcamTexture,
  WebGLCanvas,
  type CanvasHandle,
  type WaterHandle,
} from 'undula';
import { describe, expect, test } from 'vitest';
import { quadrantStream } from '../cameras.js';
import { convolve } from '../convolve.js';
import { probeGl, spyOn } from '../gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, psnr, seededRandom, urlOf } from '../pixels.js';
import { colorName, frameIndexOf, MIRRORED, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { frames, mount, show, sleep, until } from '../show.js';
import { imageOf } from './files.js';

const QUADRANTS = '/fixtures/quadrants.png';
const SHARPEN = [
  [0, -1, 0],
  [-1, 5, -1],
  [0, -1, 0],
];

/** Smooth colour under noise that only the full resolution holds. */
function detailed(width: number, height: number): ImageData {
  const random = seededRandom(1);
  const wave = (phase: number) => 128 + 60 * Math.sin(phase) + 16 * (random() - 0.5);
  return makePixels(width, height, (x, y) => [wave(x / 40), wave(y / 30), wave((x + y) / 55)]);
}

describe('at the size of the source', () => {
  const original = detailed(611, 403);
  const photo = <ImageTexture src={urlOf(original)} />;
  const thumbnail = { designWidth: 'source', width: 100, style: { height: undefined } } as const;

  test('it is within 3 levels of a CPU reference, and scaled down it is the preview', async () => {
    const view = await show(<ConvolutionFilter kernel={SHARPEN}>{photo}</ConvolutionFilter>, thumbnail);
    const blob = await view.handle.snapshot({ width: 'source' });
    expect(blob.type).toBe('image/png');
    expect(maxDifference(await imageOf(blob), convolve(original, SHARPEN))).toBeLessThanOrEqual(3);
    expect(psnr(await imageOf(blob, view.pixels.width, view.pixels.height), view.pixels)).toBeGreaterThan(33);
  });

  test('the screen is not drawn again, and the GPU holds nothing more afterwards', async () => {
    const view = await show(<BlurFilter radius={12}>{photo}</BlurFilter>, thumbnail);
    const before = await view.settle();
    await sleep(100);
    const { draws } = view;
    const widths = new Set<number>();
    const watch = setInterval(() => widths.add(view.root.querySelector('canvas').width));
    await view.handle.snapshot({ width: 'source' });
    await view.handle.readPixels();
    await frames(3);
    clearInterval(watch);
    expect([view.draws, view.root.dataset.state, [...widths]]).toEqual([draws, 'ready', [100]]);

    const gl = probeGl();
    for (let i = 0; i < 3; i++) await view.handle.snapshot({ width: 'source' });
    await view.handle.readPixels();
    await until(() => gl.liveObjects === 0);
    expect(maxDifference(await view.settle(), before)).toBe(0);
  });

  test('a source smaller than the canvas comes out as it is', async () => {
    const view = await show(<ImageTexture src={QUADRANTS} />, { width: 200, height: 150 });
    expect(maxDifference(await view.handle.readPixels({ width: 'source' }), await loadPixels(QUADRANTS))).toBe(0);
  });

  test('a picture that is read in bands is whole, even if the context is lost between two of them', async () => {
    const { handle } = await show(<ImageTexture src={QUADRANTS} fit="contain" />, {
      width: 64,
      height: 64,
      background: 'black',
    });
    let reads = 0;
    spyOn(WebGL2RenderingContext.prototype, 'readPixels', (_, __, gl) => {
      if (++reads === 2) gl.getExtension('WEBGL_lose_context').loseContext();
    });
    const image = await handle.readPixels({ width: 2400 });
    const column = [0.05, 0.3, 0.7, 0.8, 0.9999].map((y) => colorName(image, 0.25, y));
    expect([reads, ...column]).toEqual([4, 'black', 'red', 'blue', 'blue', 'black']);
  });

  test('calls at once each get their own size', async () => {
    const { handle } = await show(photo, thumbnail);
    const all = await Promise.all(
      ([300, 'source', 50, undefined] as const).map((width) => handle.readPixels({ width })),
    );
    expect(all.map(({ width, height }) => `${width}×${height}`)).toEqual(['300×198', '611×403', '50×33', '100×66']);
    expect(maxDifference(all[1], original)).toBe(0);
  });
});

test('lengths grow with the picture', async () => {
  const view = await show(
    <BlurFilter radius={4}>
      <ImageTexture src={QUADRANTS} />
    </BlurFilter>,
  );
  const large = await view.handle.snapshot({ width: 256 });
  expect(psnr(await imageOf(large, 64, 48), view.pixels)).toBeGreaterThan(35);
});

describe('the picture is complete', () => {
  test('while its source is still loading', async () => {
    const { url } = servedFile(QUADRANTS, { cors: true, delay: 300 });
    expect(quadrantsOf(await mount(<ImageTexture src={url} />).handle.readPixels())).toBe(UPRIGHT);
  });

  test('while a new source is loading behind the old one', async () => {
    const view = await show(<ImageTexture src="/fixtures/ramp.png" />);
    view.set(<ImageTexture src={servedFile(QUADRANTS, { cors: true, delay: 200 }).url} />);
    expect(quadrantsOf(await view.handle.readPixels())).toBe(UPRIGHT);
  });

  test.each([
    ['far off screen', { position: 'absolute', top: 20_000 }],
    ['under display: none', { display: 'none' }],
  ] as const)('%s, with a lazy image', async (_, style) => {
    const view = mount(<ImageTexture src={servedFile(QUADRANTS, { cors: true }).url} loading="lazy" />, { style });
    await frames(3);
    const pixels = await view.handle.readPixels({ width: 128 });
    expect([pixels.width, pixels.height, quadrantsOf(pixels)]).toEqual([128, 96, UPRIGHT]);
  });

  test('with state that was set just before the call', async () => {
    const ref = createRef<CanvasHandle>();
    let setColor: (color: string) => void;
    function App() {
      const [color, set] = useState('red');
      setColor = set;
      return (
        <WebGLCanvas ref={ref} style={{ width: 20 }}>
          <ColorTexture color={color} />
        </WebGLCanvas>
      );
    }
    render(<App />);
    await ref.current.readPixels();
    setColor('blue');
    expect(pixelAt(await ref.current.readPixels(), 0, 0)).toEqual([0, 0, 255, 255]);
  });

  test('with the frame that a video is seeking', async () => {
    const view = await show(<VideoTexture src="/fixtures/frames.mp4" currentTime={0} />);
    view.set(<VideoTexture src="/fixtures/frames.mp4" currentTime={40.5 / 30} />);
    expect(frameIndexOf(await view.handle.readPixels({ width: 'source' }))).toBe(40);
  });

  test('after a lost context', async () => {
    const view = await show(<ImageTexture src={QUADRANTS} />, { width: 640, height: 480 });
    const loss = view.root.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    loss.loseContext();
    expect(quadrantsOf(await view.handle.readPixels({ width: 700 }))).toBe(UPRIGHT);
  });
});

test('it has the background and the alpha, and no overlay', async () => {
  const veil = <ColorTexture color="rgb(255 0 0 / 0.5)" />;
  const view = await show(veil, { overlay: <div style={{ height: 48, background: 'lime' }} /> });
  const near = (levels: number[]) => levels.map((level) => expect.closeTo(level, -0.7));
  expect(pixelAt(await imageOf(await view.handle.snapshot()), 5, 5)).toEqual(near([255, 0, 0, 128]));
  const jpeg = await view.handle.snapshot({ type: 'image/jpeg', quality: 1 });
  expect([jpeg.type, ...pixelAt(await imageOf(jpeg), 5, 5)]).toEqual(['image/jpeg', ...near([255, 127, 127, 255])]);
  view.set(veil, { background: 'blue' });
  expect(pixelAt(await view.handle.readPixels({ width: 128 }), 5, 5)).toEqual(near([128, 0, 127, 255]));
});

test('a camera is mirrored as on screen, unless that is turned off', async () => {
  const { handle } = await show(<WebcamTexture stream={quadrantStream()} />);
  expect(quadrantsOf(await handle.readPixels())).toBe(MIRRORED);
  expect(quadrantsOf(await handle.readPixels({ mirror: false }))).toBe(UPRIGHT);
  expect(quadrantsOf(await handle.readPixels())).toBe(MIRRORED);
});

test('reading pixels on each draw lets the canvas sleep', async () => {
  let reads = 0;
  const onDraw = () => void view.handle.readPixels({ width: 16 }).then(() => reads++);
  const view = mount(<ImageTexture src={QUADRANTS} />, { onDraw });
  await until(() => reads);
  await sleep(300);
  expect(view.draws).toBeLessThanOrEqual(2);
});

describe('filters keep their memory', () => {
  test('a trail is in the snapshot, and stays on the screen', async () => {
    const dot = (x: number) => (
      <TrailFilter duration={5}>
        <ColorTexture color="black" />
        <CircleShape x={x} y={24} radius={6} color="white" />
      </TrailFilter>
    );
    const view = await show(dot(10), { time: 0 });
    for (const step of [1, 2]) await view.update(dot(10 + 20 * step), { time: step / 10 });
    const [before] = pixelAt(view.pixels, 10, 24);
    expect(before).toBeGreaterThan(150);
    expect(pixelAt(await view.handle.readPixels({ width: 256 }), 40, 96)[0]).toBeGreaterThan(before - 25);
    expect(pixelAt(await view.handle.readPixels(), 10, 24)[0]).toBe(before);
    expect(pixelAt(await view.update(dot(52), { time: 0.25 }), 10, 24)[0]).toBeGreaterThan(before - 25);
  });

  test('waves are in the snapshot, and go on as if there had been none', async () => {
    async function run(width?: number) {
      const ref = createRef<WaterHandle>();
      const pool = (
        <WaterFilter ref={ref} radius={12}>
          <ImageTexture src={QUADRANTS} />
        </WaterFilter>
      );
      const view = await show(pool, { width: 128, height: 96, time: 0 });
      const calm = view.pixels;
      ref.current.drop([0.5, 0.5]);
      for (const time of [0.05, 0.1, 0.15]) await view.update(pool, { time });
      const during = view.pixels;
      const taken = width && (await imageOf(await view.handle.snapshot({ width }), 128, 96));
      return { calm, during, taken, after: await view.update(pool, { time: 0.2 }) };
    }
    const [plain, { calm, during, taken, after }] = [await run(), await run(384)];
    expect(psnr(taken, during)).toBeGreaterThan(psnr(calm, during) + 6);
    expect(maxDifference(after, plain.after)).toBe(0);
  });
});

describe('it rejects', () => {
  test('with the error of a source that failed, until that is mended', async () => {
    const view = mount([<ColorTexture key="a" />, <ImageTexture key="b" src="/fixtures/not-an-image.png" />]);
    await expect(view.handle.snapshot()).rejects.toMatchObject({ code: 'decode-failed', component: 'ImageTexture' });
    view.set([<ImageTexture key="b" src={QUADRANTS} />, <InvertFilter key="c" amount={0} />]);
    expect(quadrantsOf(await view.handle.readPixels())).toBe(UPRIGHT);
  });

  test('a size past the limit, without waiting for a load', async () => {
    const { handle } = mount(<WebcamTexture stream={null} />);
    await expect(handle.snapshot({ width: 16385 })).rejects.toThrow(/limit for an export is 16384/);
    await expect(handle.readPixels({ width: 0 })).rejects.toMatchObject({ code: 'invalid-prop' });
    await expect(handle.readPixels({ width: NaN })).rejects.toMatchObject({ code: 'invalid-prop' });
  });

  test('a height past the limit', async () => {
    const { handle } = await show(<ColorTexture />, { width: 10, height: 100 });
    const refusal = { code: 'limit-exceeded', message: expect.stringMatching(/2000×20000.* \d+ pixels a side/) };
    await expect(handle.snapshot({ width: 2000 })).rejects.toMatchObject(refusal);
  });

  test('a type that the browser lacks, naming those that it has', async () => {
    const { handle } = await show(<ColorTexture />);
    const refusal = { code: 'unsupported-type', message: expect.stringMatching(/image\/png, image\/jpeg/) };
    await expect(handle.snapshot({ type: 'image/x-none' })).rejects.toMatchObject(refusal);
  });

  test('on an abort and on an unmount', async () => {
    const view = mount(<WebcamTexture stream={null} />);
    const controller = new AbortController();
    const [first, second] = [view.handle.snapshot(), view.handle.snapshot({ signal: controller.signal })];
    await sleep(100);
    controller.abort();
    await expect(second).rejects.toMatchObject({ name: 'AbortError' });
    view.unmount();
    await expect(first).rejects.toMatchObject({ name: 'AbortError' });
  });
});
