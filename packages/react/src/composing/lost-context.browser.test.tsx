import { createRef } from 'react';
import {
  CanvasTexture,
  ColorTexture,
  FlipbookTexture,
  Layer,
  PixelTexture,
  TextTexture,
  Transition,
  type PixelHandle,
} from 'undula';
import { expect, it } from 'vitest';
import { spyOn } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, pixelsOf, urlOf } from '../../../../test/pixels.js';
import { draw, show, sleep, until } from '../../../../test/show.js';

it('shows twins that follow their props while the context is lost, and then what a fresh mount shows', async () => {
  let gl: WebGL2RenderingContext;
  spyOn(WebGL2RenderingContext.prototype, 'drawArrays', (_, __, context) => (gl = context));
  const frames = [0, 255].map((blue) => urlOf(makePixels(8, 6, (x) => [30 * x, 0, blue])));
  const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 3 });
  const pixels = createRef<PixelHandle>();
  const pictures = (step: number) => [
    <FlipbookTexture frames={frames} frame={step} />,
    <CanvasTexture element={canvas} />,
    <Layer mask={<TextTexture text={step} />}>
      <CanvasTexture draw={(context) => context.fillRect(0, 0, 64, 48)} />
    </Layer>,
    <Transition duration={60}>
      <ColorTexture key={step} color={step ? '#0f0' : '#f00'} />
    </Transition>,
  ];
  const views = await Promise.all(pictures(0).map((picture) => show(picture)));
  const grid = await show(<PixelTexture ref={pixels} width={4} height={3} />);
  pixels.current.fillRect(0, 0, 2, 3, '#00f');
  await grid.settle();

  const losing = gl.getExtension('WEBGL_lose_context');
  losing.loseContext();
  await until(() => [grid, ...views].every(({ root }) => root.dataset.state === 'fallback'));
  pictures(1).forEach((picture, index) => views[index].set(picture));
  pixels.current.fillRect(2, 0, 2, 3, '#f00');
  canvas.getContext('2d').fillRect(0, 0, 4, 3);
  const twinPixel = ({ root }, x: number) => {
    const twin = root.querySelector('canvas[data-undula]');
    return twin.width && `${pixelAt(pixelsOf(twin, 4, 3), x, 0)}`;
  };
  await until(() => twinPixel(grid, 0) === '0,0,255,255' && twinPixel(grid, 3) === '255,0,0,255');
  await until(() => twinPixel(views[1], 0) === '0,0,0,255');
  await until(() => views[3].root.querySelectorAll('[data-undula=ColorTexture]').length === 1);
  expect([...views[0].root.querySelectorAll('img')].map((img) => img.parentElement.style.opacity)).toEqual(['0', '']);

  await sleep(0);
  losing.restoreContext();
  await until(() => [grid, ...views].every(({ root }) => root.dataset.state === 'ready'));
  for (const [index, picture] of pictures(1).entries())
    expect(maxDifference(await views[index].settle(), await draw(picture))).toBe(0);
  expect([...pixelAt(grid.pixels, 0, 0), ...pixelAt(grid.pixels, 63, 0)]).toEqual([0, 0, 255, 255, 255, 0, 0, 255]);
  expect([grid, ...views].flatMap(({ errors }) => errors)).toEqual([]);
});
