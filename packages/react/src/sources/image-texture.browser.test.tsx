import { StrictMode } from 'react';
import { ImageTexture } from 'undula';
import { expect, test, vi } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { loadPixels, makePixels, maxDifference, seededRandom, urlOf } from '../../../../test/pixels.js';
import { colorName, MIRRORED, quadrantsOf, UPRIGHT } from '../../../../test/quadrants.js';
import { servedFile } from '../../../../test/server-client.js';
import { draw, frames, mount, show, until } from '../../../../test/show.js';

const QUADRANTS = '/fixtures/quadrants.png';
const solid = (color: number[]) => urlOf(makePixels(8, 6, () => color));

const random = seededRandom(1);
const NOISE = urlOf(makePixels(64, 48, () => [0, 0, 0, 0].map(() => 255 * random())));
const noiseBlob = async () => (await fetch(NOISE)).blob();

test.each(
  Object.entries({
    'a URL': () => NOISE,
    'a Blob': noiseBlob,
    'a File with no type': async () => new File([await noiseBlob()], 'noise'),
    'an image element that is still loading': () => Object.assign(new Image(), { src: NOISE }),
  }),
)('%s shows what <img> shows, alpha included, in StrictMode', async (_, source) => {
  const onLoad = vi.fn();
  const drawn = await draw(<ImageTexture src={await source()} onLoad={onLoad} />, { wrapper: StrictMode });
  expect(maxDifference(drawn, await loadPixels(NOISE))).toBeLessThanOrEqual(2);
  expect(onLoad).toHaveBeenCalledOnce();
});

test.each([
  [{ fit: 'fill' }, UPRIGHT],
  [{ mirror: true }, MIRRORED],
  [{ objectPosition: 'top' }, 'red green red green'],
  [{ objectPosition: '50% 100%' }, 'blue white blue white'],
  [{ objectPosition: [0, 1], mirror: true }, 'white blue white blue'],
  [{ fit: 'contain', objectPosition: 'left' }, 'green clear white clear'],
  [{ fit: 'contain', objectPosition: 'Bottom Right' }, 'clear red clear blue'],
] as const)('%j places it in a wide box', async (props, expected) => {
  expect(quadrantsOf(await draw(<ImageTexture src={QUADRANTS} {...props} />, { width: 160, height: 48 }))).toBe(
    expected,
  );
});

test('`srcSet` and `sizes` choose as on <img>, and only that file is fetched', async () => {
  const [small, large] = [servedFile('/fixtures/ramp.png', { cors: true }), servedFile(QUADRANTS, { cors: true })];
  const drawn = await draw(<ImageTexture srcSet={`${small.url} 100w, ${large.url} 900w`} sizes="800px" />);
  expect([quadrantsOf(drawn), await small.requests()]).toEqual([UPRIGHT, []]);
});

test('`width` and `height` shape the canvas before the file arrives; otherwise it is 2:1 until then', async () => {
  const { url } = servedFile(QUADRANTS, { cors: true, delay: 100 });
  const style = { width: 80, height: undefined };
  const views = [
    mount(<ImageTexture src={url} width={64} height={48} />, { style }),
    mount(<ImageTexture src={url} />, { style }),
  ];
  expect(views.map(({ root }) => root.offsetHeight)).toEqual([60, 40]);
  await until(() => views.every(({ root }) => root.dataset.state === 'ready'));
  expect(views.map(({ root }) => root.offsetHeight)).toEqual([60, 60]);
});

test('`loading="lazy"` fetches nothing until the canvas comes near', async () => {
  const file = servedFile(QUADRANTS, { cors: true });
  const view = mount(<ImageTexture src={file.url} loading="lazy" />, { style: { marginTop: 20_000 } });
  await frames(10);
  expect(await file.requests()).toEqual([]);
  view.root.scrollIntoView();
  await expect.poll(() => quadrantsOf(view.pixels)).toBe(UPRIGHT);
});

test('`crossOrigin="use-credentials"` is honoured, so a wildcard CORS header is not enough', async () => {
  const { url } = servedFile(QUADRANTS, { cors: true });
  const view = await show(<ImageTexture src={url} crossOrigin="use-credentials" />);
  await expect.poll(() => view.errors).toMatchObject([{ code: 'cors' }]);
});

test('equal sources share one upload', async () => {
  const { url } = servedFile(QUADRANTS, { cors: true });
  const gl = probeGl();
  await draw(
    <>
      <ImageTexture src={url} />
      <ImageTexture src={url} mirror />
    </>,
  );
  expect(gl.uploads).toBe(1);
});

test('the old picture stays until its successor loads, and a slow file never overtakes a later one', async () => {
  const view = await show(<ImageTexture src={solid([255, 255, 0])} />);
  const seen = new Set<string>();
  const slow = servedFile(QUADRANTS, { cors: true, delay: 300 });
  view.set(<ImageTexture src={slow.url} />, { onDraw: () => seen.add(colorName(view.pixels)) });
  await frames(2);
  view.set(<ImageTexture src={solid([0, 255, 255])} />);
  await until(() => seen.has('cyan'));
  await fetch(slow.url);
  await view.settle();
  expect([...seen].filter((name) => name !== 'yellow')).toEqual(['cyan']);
  expect(view.errors).toEqual([]);
});
