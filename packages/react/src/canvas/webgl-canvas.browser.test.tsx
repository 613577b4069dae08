import { fireEvent, render, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { ConvolutionFilter, ImageTexture, RippleMesh, VideoTexture, WebGLCanvas } from 'undula';
import { describe, expect, test, vi } from 'vitest';
import { drawsOver } from '../../../../test/activity.js';
import { probeGl } from '../../../../test/gl-probe.js';
import { maxDifference, pixelAt } from '../../../../test/pixels.js';
import { colorName, MIRRORED, quadrantsOf, UPRIGHT } from '../../../../test/quadrants.js';
import { servedFile } from '../../../../test/server-client.js';
import { draw, frames, mount, show, until } from '../../../../test/show.js';

const QUADRANTS = '/fixtures/quadrants.png';
const picture = <ImageTexture src={QUADRANTS} />;
const ripple = <RippleMesh segments={16}>{picture}</RippleMesh>;
const slowPicture = () => <ImageTexture src={servedFile(QUADRANTS, { cors: true, delay: 200 }).url} />;

test('it takes the props of a div, and keeps its own off the DOM', async () => {
  const onClick = vi.fn();
  const { root, handle } = await show(picture, { id: 'hero', className: 'wide', onClick, paused: true, maxFps: 5 });
  fireEvent.click(root);
  expect(onClick).toHaveBeenCalledOnce();
  expect(root.getAttributeNames().sort()).toEqual(['class', 'data-state', 'id', 'style']);
  expect(handle.element).toBe(root);
});

test('`alt` names the one image, and without it there is none', async () => {
  const view = await show(ripple, { alt: 'Four colours' });
  expect(screen.getAllByRole('img')).toEqual([screen.getByRole('img', { name: 'Four colours' })]);
  view.set(ripple, { alt: undefined });
  expect(screen.queryByRole('img')).toBeNull();
});

test('an `overlay` is above the picture, and accessible', async () => {
  await show(picture, { alt: 'Four colours', overlay: <button>Buy</button> });
  const button = screen.getByRole('button', { name: 'Buy' });
  const { left, top } = button.getBoundingClientRect();
  expect(document.elementFromPoint(left + 5, top + 5)).toBe(button);
});

test('`background` lies behind the picture, which is otherwise transparent', async () => {
  const disc = <ImageTexture src="/fixtures/disc.png" />;
  const view = await show(disc, { alt: 'A disc' });
  const behind = () => getComputedStyle(screen.getByRole('img')).backgroundColor;
  expect([colorName(view.pixels, 0.02, 0.02), behind()]).toEqual(['clear', 'rgba(0, 0, 0, 0)']);
  await view.update(disc, { background: 'rebeccapurple' });
  expect(behind()).toBe('rgb(102, 51, 153)');
  await view.update(disc, { background: () => 'lime' });
  expect(behind()).toBe('rgb(0, 255, 0)');
});

test('`dpr` and CSS set its pixels', async () => {
  const view = await show(picture, { dpr: undefined });
  expect(view.pixels.width).toBe(Math.round(64 * Math.min(devicePixelRatio, 2)));
  expect(await view.update(picture, { dpr: 3 })).toMatchObject({ width: 192, height: 144 });
  view.root.style.width = '32px';
  await until(() => view.pixels.width === 96);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
});

test.each([64, 'source'] as const)('with `designWidth` %s, lengths grow with the picture', async (designWidth) => {
  const shifted = (step: number) => (
    <ConvolutionFilter kernel={[[1, 0, 0]]} step={step}>
      {picture}
    </ConvolutionFilter>
  );
  const box = { width: 128, height: 96 };
  const drawn = await draw(shifted(8), { ...box, designWidth });
  expect(maxDifference(drawn, await draw(shifted(16), box))).toBeLessThanOrEqual(1);
  expect([colorName(drawn, 76 / 128, 0.2), colorName(drawn, 84 / 128, 0.2)]).toEqual(['red', 'green']);
});

test('`paused` stops the clock and the video, and the clock goes on from there', async () => {
  const video = createRef<HTMLVideoElement>();
  const content = (
    <RippleMesh segments={4}>
      <VideoTexture ref={video} src="/fixtures/frames.mp4" />
    </RippleMesh>
  );
  const times: number[] = [];
  const view = await show(content, { onDraw: ({ time }) => times.push(time) });
  await until(() => times.at(-1) > 0 && !video.current.paused);
  view.set(content, { paused: true });
  await until(async () => video.current.paused && (await drawsOver(view, 12)) === 0);
  const stopped = times.length;
  view.set(content, { paused: false });
  await until(() => times.length > stopped + 2 && !video.current.paused);
  expect(times[stopped]).toBe(times[stopped - 1]);
  expect(times.at(-1)).toBeGreaterThan(times[stopped]);
});

test('`maxFps` spaces frames out on the clock', async () => {
  const times: number[] = [];
  await show(ripple, { maxFps: 10, onDraw: ({ time }) => times.push(time) });
  await until(() => times.length > 7);
  expect(times[7] - times[2]).toBeGreaterThan(0.39);
});

test('with `time`, the frame is a pure function of the props, and the canvas sleeps', async () => {
  const view = await show(ripple);
  await until(() => view.draws > 3);
  const drawn = await view.update(ripple, { time: 1.5 });
  expect(await drawsOver(view)).toBe(0);
  expect(maxDifference(drawn, await draw(ripple, { time: 1.5 }))).toBe(0);
  expect(maxDifference(drawn, await draw(ripple, { time: 2 }))).toBeGreaterThan(20);
});

test('`eventSource` supplies hover and focus', async () => {
  const card = createRef<HTMLButtonElement>();
  render(<button ref={card}>Card</button>);
  const lit = (
    <ConvolutionFilter kernel={[[1]]} bias={({ hover }) => +hover}>
      {picture}
    </ConvolutionFilter>
  );
  const view = await show(lit, { eventSource: card });
  card.current.dispatchEvent(new PointerEvent('pointerenter', { pointerType: 'mouse' }));
  await expect.poll(() => quadrantsOf(view.pixels)).toBe('white white white white');
  card.current.dispatchEvent(new PointerEvent('pointerleave', { pointerType: 'mouse' }));
  await expect.poll(() => quadrantsOf(view.pixels)).toBe(UPRIGHT);
});

test('`fallback` takes the place of the stand-in until the first frame', async () => {
  const view = mount(slowPicture(), { fallback: <p>Loading</p> });
  const isSeen = (element: Element) => getComputedStyle(element).visibility === 'visible';
  expect([isSeen(screen.getByText('Loading')), isSeen(view.root.querySelector('img'))]).toEqual([true, false]);
  await until(() => view.root.dataset.state === 'ready');
  expect(isSeen(screen.getByText('Loading'))).toBe(false);
});

test('`onReady` runs once, after every source is drawn', async () => {
  const seen: string[] = [];
  const onReady = () => seen.push(view.root.dataset.state);
  const view = mount(
    <>
      <ImageTexture src={QUADRANTS} mirror />
      {slowPicture()}
    </>,
    { onReady, wrapper: StrictMode },
  );
  expect(view.root.dataset.state).toBe('loading');
  await until(() => seen.length);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
  view.set(<ImageTexture src="/fixtures/exif-1.jpg" mirror />);
  await until(() => quadrantsOf(view.pixels) === MIRRORED);
  expect(seen).toEqual(['ready']);
});

test('an empty canvas, or one with no size, is no error', async () => {
  const onError = vi.fn();
  render(
    <WebGLCanvas onError={onError} style={{ width: 0, height: 0 }}>
      {ripple}
    </WebGLCanvas>,
  );
  const view = await show(null, { onError });
  expect([pixelAt(view.pixels, 5, 5)[3], onError.mock.calls]).toEqual([0, []]);
});

describe('the tuned path', () => {
  const sharp = (amplitude: number, amount = 1) => (
    <RippleMesh amplitude={amplitude} origin={[0.5, 0.5]} segments={16}>
      <ConvolutionFilter
        kernel={[
          [0, -1, 0],
          [-1, 5, -1],
          [0, -1, 0],
        ]}
        amount={amount}
      >
        {picture}
      </ConvolutionFilter>
    </RippleMesh>
  );

  test('a new prop only sets a uniform, even across zero', async () => {
    const view = await show(sharp(0.05), { time: 1 });
    const gl = probeGl();
    for (const [amplitude, amount] of [
      [0.1, 0.5],
      [0, 1],
      [0.02, 2],
    ])
      await view.update(sharp(amplitude, amount));
    expect(gl).toMatchObject({ links: 0, allocations: 0 });
  });

  test('equal inline props draw nothing', async () => {
    const view = await show(sharp(0.05), { time: 1 });
    await frames(3);
    view.set(sharp(0.05));
    expect(await drawsOver(view)).toBe(0);
  });

  test('a filter on a source is one draw, straight to the screen', async () => {
    const view = await show(<ConvolutionFilter>{picture}</ConvolutionFilter>);
    const gl = probeGl();
    await new Promise((onDraw) => view.set(<ConvolutionFilter amount={0.5}>{picture}</ConvolutionFilter>, { onDraw }));
    expect(gl).toMatchObject({ draws: 1, uploads: 0, links: 0 });
  });

  test('a still subtree under a moving sheet is drawn once', async () => {
    const view = await show(sharp(0.05));
    const [gl, before] = [probeGl(), view.draws];
    await until(() => view.draws > before + 10);
    expect(gl).toMatchObject({ draws: view.draws - before, uploads: 0, links: 0, allocations: 0 });
  });

  test('a still canvas asks for no frames', async () => {
    await show(sharp(0));
    await frames(4);
    const requested = vi.spyOn(window, 'requestAnimationFrame');
    await frames(5);
    expect(requested).toHaveBeenCalledTimes(5);
    requested.mockRestore();
  });

  test('an off-screen canvas does no work, and goes on when it is back', async () => {
    const view = await show(sharp(0.05));
    view.root.style.marginTop = '5000px';
    await until(async () => (await drawsOver(view)) === 0);
    const gl = probeGl();
    view.set(sharp(0.1));
    await frames(6);
    expect(gl).toMatchObject({ draws: 0, uploads: 0 });
    view.root.style.marginTop = '0';
    await until(async () => (await drawsOver(view)) > 2);
    expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
  });
});
