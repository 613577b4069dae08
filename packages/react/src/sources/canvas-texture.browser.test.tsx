import { createRef } from 'react';
import { CanvasTexture, type CanvasTextureHandle } from 'undula';
import { expect, it, vi } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, pixelsOf } from '../../../../test/pixels.js';
import { frames, show, sleep, until } from '../../../../test/show.js';

/** Gives `canvas` a size, and a gradient that reaches each of its corners. */
function paint<Canvas extends HTMLCanvasElement | OffscreenCanvas>(canvas: Canvas, width: number, height: number) {
  const image = makePixels(width, height, (x, y) => [
    (255 * (x + 0.5)) / width,
    (255 * (y + 0.5)) / height,
    width,
    200,
  ]);
  (Object.assign(canvas, { width, height }).getContext('2d') as CanvasRenderingContext2D).putImageData(image, 0, 0);
  return canvas;
}

const newCanvas = (width = 64, height = 48) => paint(document.createElement('canvas'), width, height);

it.each([true, false])('stays whole when its canvas changes size, with live %s', async (live) => {
  const canvas = newCanvas();
  const view = await show(<CanvasTexture element={canvas} fit="fill" live={live} />);
  expect(maxDifference(view.pixels, pixelsOf(canvas, 64, 48))).toBeLessThan(1.5);
  for (const [width, height] of [
    [120, 61],
    [0, 0],
    [33, 40],
  ]) {
    await frames(3);
    if (width) paint(canvas, width, height);
    else canvas.width = 0;
    await until(() => maxDifference(view.pixels, width ? pixelsOf(canvas, 64, 48) : new ImageData(64, 48)) < 5);
  }
  expect(view.errors).toEqual([]);
});

it('reads a canvas that is not live only on invalidate, from a ref that is filled late', async () => {
  const element = { current: null };
  const ref = createRef<CanvasTextureHandle>();
  const view = await show(<CanvasTexture ref={ref} element={element} live={false} mirror />);
  element.current = newCanvas();
  ref.current.invalidate();
  await until(() => pixelAt(view.pixels, 0, 0)[0] > 245);
  await frames(3);
  const probe = probeGl();
  element.current.getContext('2d').fillRect(0, 0, 64, 48);
  await frames(3);
  expect(probe.uploads).toBe(0);
  ref.current.invalidate();
  await until(() => `${pixelAt(view.pixels, 0, 0)}` === '0,0,0,255');
  expect(probe.uploads).toBe(1);
});

it('uploads a canvas once a frame, however many pictures on a context show it', async () => {
  const canvas = newCanvas();
  const picture = <CanvasTexture element={canvas} />;
  const views = [await show(picture, { crowded: true }), await show(picture)];
  const probe = probeGl();
  const before = views[0].draws;
  await frames(5);
  expect(probe.uploads).toBeGreaterThan(0);
  expect(probe.uploads).toBe(views[0].draws - before);
});

it('runs `draw` in lengths at full resolution, and again only for what it read', async () => {
  const draw = vi.fn((context: CanvasRenderingContext2D, { time }) => context.fillRect(time, 0, 0.5, 48));
  const view = await show(<CanvasTexture draw={draw} />, { dpr: 2, time: 10 });
  const alphas = (pixels: ImageData, x: number) => [x - 1, x, x + 1].map((at) => pixelAt(pixels, at, 95)[3]);
  expect(alphas(view.pixels, 20)).toEqual([0, 255, 0]);
  await frames(5);
  const requests = vi.spyOn(window, 'requestAnimationFrame');
  await sleep(80);
  expect(requests).not.toHaveBeenCalled();
  requests.mockRestore();
  view.set(<CanvasTexture draw={draw} />, { time: 20 });
  await until(() => alphas(view.pixels, 40)[1]);
  expect(alphas(view.pixels, 20)).toEqual([0, 0, 0]);
});

it('fills the picture once `width` and `height` are taken away', async () => {
  const draw = (context: CanvasRenderingContext2D) => context.fillRect(0, 0, 10, 10);
  const view = await show(<CanvasTexture width={10} height={10} fit="contain" draw={draw} />);
  const truth = makePixels(64, 48, (x, y) => [0, 0, 0, x < 10 && y < 10 ? 255 : 0]);
  expect(maxDifference(await view.update(<CanvasTexture fit="contain" draw={draw} />), truth)).toBe(0);
});

it('runs `draw` again once a reset of the GPU has wiped its 2D canvas', async () => {
  const draw = vi.fn();
  await (await show(<CanvasTexture draw={draw} />)).settle();
  const [context] = draw.mock.lastCall;
  draw.mockClear();
  context.canvas.dispatchEvent(new Event('contextrestored'));
  await until(() => draw.mock.calls.length);
});

it('fits a drawing that has a size, and reports what `draw` throws', async () => {
  const square = (draw) => <CanvasTexture width={10} height={10} fit="contain" draw={draw} />;
  const view = await show(square((context) => context.fillRect(0, 0, 10, 10)));
  expect([7, 8, 55, 56].map((x) => pixelAt(view.pixels, x, 24)[3])).toEqual([0, 255, 255, 0]);
  await view.update(square((context) => context.noSuchMethod()));
  expect(view.errors.map(({ code }) => code)).toEqual(['callback-failed']);
});
