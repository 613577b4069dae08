import { FlipbookTexture, ImageTexture, PlaneMesh } from 'undula';
import { expect, it, vi } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, urlOf } from '../../../../test/pixels.js';
import { servedFile } from '../../../../test/server-client.js';
import { draw, frames as animationFrames, show, until } from '../../../../test/show.js';

const page = (index: number, width = 64, height = 48) =>
  urlOf(makePixels(width, height, (x, y) => [(255 * x) / width, (255 * y) / height, 100 * index, y ? 255 : 128]));
const frames = [0, 1, 2].map((index) => page(index));
const indexOf = (pixels: ImageData) => Math.round(pixelAt(pixels, 9, 9)[2] / 100);

it('flips with no upload, link or allocation, and shares its upload with an equal one', async () => {
  const view = await show(<FlipbookTexture frames={[...frames]} frame={0} />, { crowded: true });
  const probe = probeGl();
  for (const frame of [1, 2, 3, -1]) {
    const pixels = await view.update(<FlipbookTexture frames={[...frames]} frame={frame} />);
    expect(maxDifference(pixels, await loadPixels(frames.at(frame % 3)))).toBeLessThan(1.5);
  }
  expect(indexOf(await draw(<FlipbookTexture frames={frames} frame={1} />))).toBe(1);
  expect([probe.uploads, probe.links, probe.allocations]).toEqual([0, 0, 0]);
});

it('is a pure function of a set time', async () => {
  const view = await show(<FlipbookTexture frames={frames} fps={10} />, { time: 0 });
  const seen = [];
  for (const time of [0.09, 0.1, 0.25, 0.3, 0.7])
    seen.push(indexOf(await view.update(<FlipbookTexture frames={frames} fps={10} />, { time })));
  expect(seen).toEqual([0, 1, 2, 0, 1]);
});

it('plays, draws only when the frame changes, and without `loop` stays on the last', async () => {
  const onLoad = vi.fn();
  const view = await show(<FlipbookTexture frames={frames} fps={5} loop={false} onLoad={onLoad} />);
  await until(() => indexOf(view.pixels) === 2);
  await animationFrames(20);
  expect(indexOf(view.pixels)).toBe(2);
  expect(view.draws).toBeLessThanOrEqual(3);
  expect(onLoad).toHaveBeenCalledTimes(1);
});

it('plays new frames from their first, after others have run to their end', async () => {
  const view = await show(<FlipbookTexture frames={frames} fps={100} loop={false} />);
  await until(() => indexOf(view.pixels) === 2);
  const pixels = await view.update(<FlipbookTexture frames={[frames[1], frames[0]]} fps={0.01} loop={false} />);
  expect(indexOf(pixels)).toBe(1);
});

it('stays where it is when `loop` is turned off after some laps', async () => {
  const view = await show(<FlipbookTexture frames={frames} frame={7} />);
  await view.update(<FlipbookTexture frames={frames} fps={0.01} />);
  expect(indexOf(await view.update(<FlipbookTexture frames={frames} fps={0.01} loop={false} />))).toBe(1);
});

it('shows an animated image among its frames under a set time', async () => {
  const pixels = await draw(<FlipbookTexture frames={['/fixtures/red-green.gif', frames[1]]} frame={0} />);
  expect(pixelAt(pixels, 9, 9)).toEqual([255, 0, 0, 255]);
});

it('is worn by a mesh', async () => {
  const book = <FlipbookTexture frames={frames} frame={2} />;
  const pixels = await draw(<PlaneMesh shading="unlit">{book}</PlaneMesh>);
  expect(pixelAt(pixels, 32, 24)[2]).toBeCloseTo(200, -1);
});

it('is placed as an image is, with frames of any size', async () => {
  const placing = { fit: 'contain', objectPosition: 'left', mirror: true } as const;
  const squares = [page(0, 48, 48), page(1, 96, 96)];
  for (const frame of [0, 1]) {
    const pixels = await draw(<FlipbookTexture frames={squares} frame={frame} {...placing} />);
    expect(maxDifference(pixels, await draw(<ImageTexture src={squares[frame]} {...placing} />))).toBeLessThan(
      frame ? 16 : 1.5,
    );
  }
});

it('keeps the old frames until new ones have loaded, and repeats the one before a frame that fails', async () => {
  const seen = new Set<number>();
  const view = await show(<FlipbookTexture frames={frames} frame={1} />);
  const missing = servedFile('/fixtures/quadrants.png', { cors: true, status: 404, delay: 100 }).url;
  const onDraw = () => seen.add(pixelAt(view.pixels, 9, 9)[3]);
  view.set(<FlipbookTexture frames={[frames[2], missing, frames[0]]} frame={1} />, { onDraw });
  await animationFrames(2);
  const pixels = await view.settle();
  expect([indexOf(pixels), ...seen]).toEqual([2, 255]);
  expect(view.errors.map(({ code }) => code)).toEqual(['load-failed']);
});

it('refuses more frames than the limit', async () => {
  const view = await show(<FlipbookTexture frames={Array(257).fill(frames[0])} />);
  expect([view.errors.map(({ code }) => code), view.root.querySelector('img')]).toEqual([['limit-exceeded'], null]);
});
