import Hls from 'hls.js';
import { createRef } from 'react';
import { InvertFilter, VideoTexture } from 'undula';
import { expect, inject, onTestFinished, test } from 'vitest';
import { pixelAt, pixelsOf, psnr } from '../pixels.js';
import { colorName, frameIndexOf, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { draw, show, sleep, until } from '../show.js';

test('a video that never played shows its first frame, and a seek while paused shows that exact frame', async () => {
  const ref = createRef<HTMLVideoElement>();
  const view = await show(<VideoTexture ref={ref} src="/fixtures/frames.mp4" playing={false} />);
  expect(frameIndexOf(view.pixels)).toBe(0);
  for (const index of [37, 8, 9]) {
    ref.current.currentTime = (index + 0.5) / 30;
    await expect.poll(() => frameIndexOf(view.pixels)).toBe(index);
  }
  expect(ref.current.paused).toBe(true);
});

/** A plain video on its first frame, or nothing if this browser cannot show the file. */
async function plainVideo(src: string): Promise<HTMLVideoElement | undefined> {
  const video = Object.assign(document.createElement('video'), { src, muted: true, preload: 'auto' });
  document.body.append(video);
  onTestFinished(() => video.remove());
  await until(() => video.error || video.readyState >= 2);
  await sleep(100);
  return video.videoWidth && !video.error ? video : undefined;
}

const SAMPLES = inject('dataFiles').flatMap((path) => (path.startsWith('video/') ? `/data/${path}` : []));

test.each(['/fixtures/hlg.webm', ...SAMPLES])('%s is what <video> shows', async (src) => {
  const plain = await plainVideo(src);
  const [width, height] = plain ? [plain.videoWidth, plain.videoHeight] : [64, 48];
  const view = await show(<VideoTexture src={src} playing={false} />, { width, height });
  expect(view.errors.map(({ code }) => code)).toEqual(plain ? [] : ['decode-failed']);
  if (plain) await expect.poll(() => psnr(view.pixels, pixelsOf(plain, width, height))).toBeGreaterThan(28);
});

test.each(inject('dataFiles').filter((path) => path.includes('video-rotation')))('%s is upright', async (path) => {
  const pixels = await draw(<VideoTexture src={`/data/${path}`} fit="contain" />);
  const sides = [
    colorName(pixels, 0.5, 0.08),
    colorName(pixels, 0.22, 0.38),
    colorName(pixels, 0.78, 0.38),
    colorName(pixels, 0.5, 0.92),
  ];
  expect(sides).toEqual(['red', 'blue', 'yellow', 'green']);
});

test('when its size changes in mid-stream, the picture and the box follow', async () => {
  const canvas = document.createElement('canvas');
  let size = { width: 64, height: 48, fillStyle: 'red' };
  const timer = setInterval(() => {
    const { fillStyle, ...lengths } = size;
    Object.assign(Object.assign(canvas, lengths).getContext('2d'), { fillStyle }).fillRect(0, 0, 200, 200);
  }, 30);
  onTestFinished(() => clearInterval(timer));
  canvas.getContext('2d');
  const view = await show(<VideoTexture stream={canvas.captureStream()} fit="contain" />, {
    style: { height: 'auto' },
  });
  await until(() => colorName(view.pixels) === 'red' && view.root.clientHeight === 48);
  size = { width: 128, height: 32, fillStyle: 'blue' };
  await until(() => quadrantsOf(view.pixels) === 'blue blue blue blue' && view.pixels.height === 16);
});

test.each([
  ['right', 'alpha-beside.mp4'],
  ['bottom', 'alpha-below.mp4'],
] as const)('alpha packed at the %s is transparent', async (side, name) => {
  const pixels = await draw(<VideoTexture src={`/fixtures/${name}`} packedAlpha={side} />);
  const alphas = [12, 36].flatMap((y) => [16, 48].map((x) => pixelAt(pixels, x, y)[3]));
  expect(alphas.map((alpha, i) => Math.abs(alpha - (255 - 85 * i)) <= 12)).toEqual([true, true, true, true]);
});

test("an HLS player's own element is followed, and goes on playing afterwards", async () => {
  const element = Object.assign(document.createElement('video'), { muted: true, loop: true, playsInline: true });
  const hls = new Hls({ enableWorker: false });
  onTestFinished(() => hls.destroy());
  const shown = show(
    <InvertFilter amount={1}>
      <VideoTexture element={element} />
    </InvertFilter>,
  );
  hls.loadSource('/fixtures/hls/quadrants.m3u8');
  hls.attachMedia(element);
  await element.play();
  const view = await shown;
  await until(() => view.draws > 5);
  expect(quadrantsOf(view.pixels)).toBe('cyan magenta yellow black');
  expect(quadrantsOf(pixelsOf(element, 16, 16))).toBe(UPRIGHT);
  view.unmount();
  await sleep(300);
  expect(element.paused).toBe(false);
});
