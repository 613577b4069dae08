import { lazy } from 'react';
import {
  BlurFilter,
  BoxMesh,
  CanvasTexture,
  ColorTexture,
  ImageTexture,
  InvertFilter,
  RippleMesh,
  Scene,
  TextTexture,
  VideoTexture,
  WebcamTexture,
} from 'undula';
import { renderToBlob } from 'undula/export';
import { describe, expect, test } from 'vitest';
import { probeGl, spyOn } from '../gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, psnr } from '../pixels.js';
import { colorName, frameIndexOf } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { draw, show, sleep, until } from '../show.js';
import { imageOf } from './files.js';

const QUADRANTS = '/fixtures/quadrants.png';
const photo = <ImageTexture src={QUADRANTS} />;
const rendered = async (...given: Parameters<typeof renderToBlob>) => imageOf(await renderToBlob(...given));

test('with no size it has that of its source, and leaves nothing in the document', async () => {
  const { innerHTML } = document.body;
  const original = await loadPixels(QUADRANTS);
  const inverted = makePixels(64, 48, (x, y) => pixelAt(original, x, y).map((level, i) => (i < 3 ? 255 - level : 255)));
  expect(maxDifference(await rendered(<InvertFilter>{photo}</InvertFilter>), inverted)).toBe(0);
  expect(document.body.innerHTML).toBe(innerHTML);
});

test.each([
  [{ width: 32 }, '32×24'],
  [{ height: 96 }, '128×96'],
  [{ width: 31, height: 77 }, '31×77'],
])('%o gives %s', async (size, expected) => {
  const { width, height } = await rendered(photo, size);
  expect(`${width}×${height}`).toBe(expected);
});

test.each([
  ['a blur', <BlurFilter radius={5}>{photo}</BlurFilter>],
  ['text', <TextTexture text="Undula" fontSize={30} color="white" />],
  ['a ripple at its time', <RippleMesh amplitude={0.1}>{photo}</RippleMesh>],
  [
    'a lit scene',
    <Scene>
      <BoxMesh rotation={[30, 40, 0]}>{photo}</BoxMesh>
    </Scene>,
  ],
  ['a drawing', <CanvasTexture draw={(context, { time }) => context.fillRect(10, 10, 60 * time, 30)} />],
])('under `designWidth`, %s looks like the preview', async (_, picture) => {
  const preview = await draw(picture, { width: 128, height: 96, time: 1.3 });
  const blob = await renderToBlob(picture, { width: 384, height: 288, designWidth: 128, time: 1.3 });
  expect(psnr(await imageOf(blob, 128, 96), preview)).toBeGreaterThan(22);
  expect(
    psnr(
      makePixels(128, 96, () => [0, 0, 0, 0]),
      preview,
    ),
  ).toBeLessThan(20);
});

test.each([undefined, true])('`time` picks the frame of a video, with playing %s', async (playing) => {
  const video = <VideoTexture src="/fixtures/frames.mp4" playing={playing} />;
  expect(frameIndexOf(await rendered(video, { time: 37.5 / 30 }))).toBe(37);
});

test('a `time` at the very start of a frame or of a lap picks that frame', async () => {
  const video = <VideoTexture src="/fixtures/frames.mp4" />;
  const images = await Promise.all([2, 11, 60].map((index) => rendered(video, { time: index / 30 })));
  expect(images.map(frameIndexOf)).toEqual([2, 11, 0]);
});

test('`time` picks the frame of an animated image, where the browser decodes animations', async () => {
  const colorsAt = async (file: string, times: number[]) => {
    const colors = [];
    for (const time of times)
      colors.push(colorName(await rendered(<ImageTexture src={`/fixtures/${file}`} />, { time })));
    return colors.join(' ');
  };
  // WebKit has no ImageDecoder, and shows the first frame.
  const green = 'ImageDecoder' in window ? 'green' : 'red';
  // Another canvas plays the same file meanwhile.
  await show(<ImageTexture src="/fixtures/red-green.gif" />);
  expect(await colorsAt('red-green.gif', [0, 0.1, 0.25, 100.15])).toBe(`red ${green} red ${green}`);
  expect(await colorsAt('red-green-once.gif', [0.05, 0.25])).toBe(`red ${green}`);
});

test('an animated image on the page follows `time`, and plays once that is gone', async () => {
  const green = 'ImageDecoder' in window ? 'green' : 'red';
  const gif = <ImageTexture src="/fixtures/red-green.gif" />;
  const view = await show(gif, { time: 0.15 });
  expect(colorName(view.pixels)).toBe(green);
  view.set(gif, { time: 0.25 });
  await until(() => colorName(view.pixels) === 'red');
  view.set(gif, { time: undefined });
  await until(() => colorName(view.pixels) === green);
});

test('it waits for what is suspended, and paints the background', async () => {
  const Late = lazy(
    () => new Promise<any>((done) => setTimeout(done, 100, { default: () => <ColorTexture color="#f008" /> })),
  );
  const [red, , blue, alpha] = pixelAt(await rendered(<Late />, { width: 8, height: 8, background: 'blue' }), 4, 4);
  expect([red, blue, alpha]).toEqual([0x88, 255 - 0x88, 255]);
});

test('fifty in a row hold no more than one', async () => {
  // What earlier tests left in the caches is not counted, and would be if it were freed and made again half-way.
  await sleep(800);
  const gl = probeGl();
  const bitmaps = new Set<ImageBitmap>();
  let contexts = 0;
  spyOn(window, 'createImageBitmap', (made: Promise<ImageBitmap>) => made.then((bitmap) => bitmaps.add(bitmap)));
  spyOn(HTMLCanvasElement.prototype, 'getContext', (_, [kind]) => kind === 'webgl2' && contexts++);
  const held: number[] = [];
  for (let i = 0; i < 50; i++) {
    await renderToBlob(<BlurFilter radius={2}>{photo}</BlurFilter>, { width: 64 + i });
    held.push(gl.liveObjects);
  }
  expect(Math.max(...held.slice(25))).toBeLessThanOrEqual(Math.max(...held.slice(0, 25)));
  expect(contexts).toBeLessThanOrEqual(1);
  await until(() => [...bitmaps].every(({ width }) => !width));
});

describe('it rejects', () => {
  test.each([
    [
      'a missing file',
      <ImageTexture src={servedFile(QUADRANTS, { cors: true, status: 404 }).url} />,
      {},
      'load-failed',
    ],
    ['a file without CORS', <ImageTexture src={servedFile(QUADRANTS).url} />, {}, 'cors'],
    ['a prop of no use', <BlurFilter radius={NaN}>{photo}</BlurFilter>, {}, 'invalid-prop'],
    ['a side past the limit', photo, { height: 16385 }, 'limit-exceeded'],
    [
      'a side that the source makes too long',
      <ImageTexture src="/fixtures/ramp.png" />,
      { height: 4000 },
      'limit-exceeded',
    ],
    ['a negative width', photo, { width: -1 }, 'invalid-prop'],
    ['an unknown type', photo, { type: 'video/mp4' }, 'unsupported-type'],
  ])('%s', async (_, picture, options, code) => {
    await expect(renderToBlob(picture, options)).rejects.toMatchObject({ name: 'UndulaError', code });
    expect(document.querySelector('body > [inert]')).toBeNull();
  });

  test('with what a component throws', async () => {
    const Broken = () => {
      throw new RangeError('Broken');
    };
    await expect(renderToBlob(<Broken />)).rejects.toThrow(RangeError);
  });

  test('with the reason of an abort', async () => {
    const slow = <WebcamTexture stream={null} />;
    await expect(renderToBlob(slow, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
    expect(document.querySelector('body > [inert]')).toBeNull();
  });
});
