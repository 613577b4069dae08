import { createRef, StrictMode, useLayoutEffect, useRef } from 'react';
import { PixelTexture, type PixelHandle } from 'undula';
import { expect, it } from 'vitest';
import { spyOn } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, seededRandom } from '../../../../test/pixels.js';
import { draw, show, until } from '../../../../test/show.js';

async function grid(width = 64, height = 48) {
  const ref = createRef<PixelHandle>();
  const element = (props?: object) => <PixelTexture ref={ref} width={width} height={height} {...props} />;
  return { view: await show(element()), pixels: ref.current, element };
}

it('ends as a 2D canvas does after random fills and writes, inside the grid and out', async () => {
  const { view, pixels } = await grid();
  const context = new OffscreenCanvas(64, 48).getContext('2d');
  const random = seededRandom(4);
  const whole = (from: number, to: number) => Math.floor(from + random() * (to - from));
  for (const changes of [3, 20, 600]) {
    for (let i = 0; i < changes; i++) {
      const [x, y, width, height] = [whole(-8, 70), whole(-8, 54), whole(-9, 9), whole(-9, 9)];
      const color = [whole(0, 256), whole(0, 256), whole(0, 256), whole(0, 256)];
      if (i % 3) {
        context.fillStyle = `rgb(${color.slice(0, 3)}, ${color[3] / 255})`;
        context.clearRect(x, y, width, height);
        context.fillRect(x, y, width, height);
        pixels.fillRect(x, y, width, height, i % 2 ? color : context.fillStyle);
      } else {
        const image = makePixels(5, 3, (across, down) => [50 * across, 80 * down, color[2], color[3]]);
        context.putImageData(image, x, y);
        pixels.write(i % 2 ? image : image.data, x, y, 5);
      }
    }
    expect(maxDifference(await view.settle(), context.getImageData(0, 0, 64, 48))).toBeLessThan(2.5);
  }
  pixels.clear();
  expect(Math.max(...(await view.settle()).data)).toBe(0);
});

it('uploads only what changed', async () => {
  const { view, pixels } = await grid(512, 384);
  const uploads: number[] = [];
  for (const name of ['texImage2D', 'texSubImage2D'])
    spyOn(WebGL2RenderingContext.prototype, name, (_, args) => uploads.push(args.at(-1).length / 4));
  pixels.fillRect(0, 0, 3, 2, 'red');
  pixels.write(new ImageData(4, 4), 510, 380);
  pixels.fillRect(600, 0, 3, 2, 'red');
  await until(() => uploads.length);
  await view.settle();
  expect(uploads).toEqual([6, 8]);
});

it('takes calls from an effect of its first render, and shows squares unless it is smoothed', async () => {
  function Pair({ smoothing }: { smoothing: boolean }) {
    const ref = useRef<PixelHandle>(null);
    useLayoutEffect(() => {
      ref.current.write([0, 0, 0, 255, 0, 0, 0, 0]);
      ref.current.fillRect(1, 0, 1, 1, 'var(--ink)');
    }, []);
    return <PixelTexture ref={ref} width={2} height={1} fit="fill" smoothing={smoothing} />;
  }
  const options = { wrapper: StrictMode, style: { '--ink': 'lime' } as object };
  const greens = (image: ImageData) => [31, 32].map((x) => pixelAt(image, x, 0)[1]);
  expect(greens(await draw(<Pair smoothing={false} />, options))).toEqual([0, 255]);
  expect(greens(await draw(<Pair smoothing />, options)).map((level) => Math.round(level / 32))).toEqual([4, 4]);
});

it('keeps its pixels through a change of size', async () => {
  const { view, pixels, element } = await grid(32, 48);
  pixels.fillRect(30, 5, 1, 1, 'red');
  view.set(element({ width: 64 }));
  pixels.fillRect(60, 5, 1, 1, 'blue');
  const image = await view.settle();
  expect([...pixelAt(image, 30, 5), ...pixelAt(image, 60, 5)]).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);
});

it('takes calls after a size prop has changed to the same size', async () => {
  const { view, pixels, element } = await grid();
  await view.settle();
  await view.update(element({ width: undefined }));
  pixels.fillRect(0, 0, 64, 48, 'red');
  expect(pixelAt(await view.settle(), 9, 9)).toEqual([255, 0, 0, 255]);
});

it('reports bad calls and sizes, and changes nothing for them', async () => {
  const { view, pixels, element } = await grid();
  pixels.fillRect(NaN, 0, 9, 9, 'red');
  pixels.fillRect(0, 0, 9, 9, 'reddish');
  pixels.write([255, 255, 255], 0, 0, 1);
  expect(Math.max(...(await view.update(element({ width: 5000 }))).data)).toBe(0);
  expect(view.errors.map(({ code }) => code)).toEqual([...Array(3).fill('invalid-prop'), 'limit-exceeded']);
});
