import { render } from '@testing-library/react';
import {
  BlurFilter,
  BoxMesh,
  ColorTexture,
  ConvolutionFilter,
  ImageTexture,
  InvertFilter,
  RippleMesh,
  WebGLCanvas,
} from 'undula';
import { expect, onTestFinished, test } from 'vitest';
import { probeGl } from '../gl-probe.js';
import { canvasIn, contexts, isPainted, liveContexts, loseContexts, untilSteady } from '../page-probe.js';
import { makePixels, maxDifference, pixelAt, pixelsOf, urlOf } from '../pixels.js';
import { draw, frames, mount, show, sleep, until } from '../show.js';

const QUADRANTS = '/fixtures/quadrants.png';
const LARGE = { width: 640, height: 360 };
const allReady = (container: Element, count: number) =>
  until(() => container.querySelectorAll('[data-state=ready]').length === count);
const colorOf = (index: number) => [(index * 37) % 256, (index * 101) % 256, index];

test('200 canvases each show their own picture, in flow, on at most 4 contexts', async () => {
  const drawn: number[][] = [];
  const card = (index: number) => (
    <WebGLCanvas
      key={index}
      dpr={0.25}
      style={index < 5 ? { position: 'fixed', top: 0, ...LARGE } : { width: 40 + (index % 3) * 4, height: 32 }}
      onDraw={() => (drawn[index] = pixelAt(pixelsOf(canvasIn(container.children[0].children[index]), 2, 2), 1, 1))}
    >
      <ImageTexture src={urlOf(makePixels(2, 2, () => colorOf(index)))} />
      <ConvolutionFilter />
    </WebGLCanvas>
  );
  const cards = Array.from({ length: 200 }, (_, index) => card(index));
  const { container } = render(<div style={{ display: 'flex', flexWrap: 'wrap' }}>{cards}</div>);
  await allReady(container, 200);
  expect(drawn).toEqual(cards.map((_, index) => [...colorOf(index), 255]));
  expect(contexts.length).toBeLessThanOrEqual(4);
});

test('48 equal cards link as many programs as one', async () => {
  const probe = probeGl();
  const linksFor = async (count: number) => {
    const card = (key: number) => (
      <WebGLCanvas key={key} style={{ width: 100, height: 70, float: 'left' }}>
        <ImageTexture src={QUADRANTS} />
        <ConvolutionFilter kernel="emboss" />
      </WebGLCanvas>
    );
    probe.reset();
    const { container, unmount } = render(<>{Array.from({ length: count }, (_, key) => card(key))}</>);
    await allReady(container, count);
    unmount();
    await until(() => !probe.liveObjects);
    return probe.links;
  };
  await sleep(600);
  const forOne = await linksFor(1);
  expect(forOne).toBeGreaterThan(0);
  expect(await linksFor(48)).toBe(forOne);
});

test('100 mounts beside a foreign WebGL canvas make few contexts, and the foreign one lives', async () => {
  const foreign = document.createElement('canvas').getContext('webgl2');
  const before = contexts.length;
  for (let i = 0; i < 100; i++) {
    const view = mount(<ColorTexture color="red" />, { ...(i % 2 ? LARGE : {}), dpr: 0.1 });
    if (i % 5) await frames(1);
    else await until(() => view.draws);
    view.unmount();
  }
  expect(contexts.length - before).toBeLessThanOrEqual(2);
  expect(foreign.isContextLost()).toBe(false);
  contexts.splice(contexts.indexOf(foreign), 1);
});

/** Its signed kernel is split into half floats, which takes an extension. */
const picture = (amount: number) => (
  <RippleMesh>
    <ImageTexture src={QUADRANTS} />
    <ConvolutionFilter
      kernel={[1, 2, 3, 2, 1].map((y) => [-1, -2, 0, 2, 1].map((x) => x * y))}
      divisor={9}
      bias={0.5}
    />
    <InvertFilter amount={amount} />
  </RippleMesh>
);

test.each([
  ['shared', { crowded: true }],
  ['its own', { ...LARGE, dpr: 0.25 }],
])('three losses of a context (%s): the stand-in, then the pixels of a fresh mount', async (_, options) => {
  const view = await show(picture(0.1), { time: 1, ...options });
  for (const amount of [0.3, 0.6, 0.9]) {
    const restore = await loseContexts();
    expect(view.root.dataset.state).toBe('fallback');
    expect(isPainted(view.root.querySelector('img'))).toBe(true);
    expect(canvasIn(view.root)).toBe(null);
    view.set(picture(amount));
    await restore();
    await until(() => view.root.dataset.state === 'ready');
    expect(isPainted(view.root.querySelector('img'))).toBe(false);
  }
  expect(view.errors).toEqual([]);
  expect(maxDifference(view.pixels, await draw(picture(0.9), { time: 1, ...options }))).toBe(0);
});

test('a context that is never restored is replaced, and more slowly each time', async () => {
  const view = await show(picture(0.5), { time: 1 });
  const { pixels } = view;
  const before = contexts.length;
  await loseContexts();
  await until(() => view.root.dataset.state === 'ready');
  expect(maxDifference(view.pixels, pixels)).toBe(0);
  expect(contexts.length).toBe(before + 1);

  // Something that takes every new context away at once must not start a race.
  for (let round = 0; round < 30; round++) await Promise.all([loseContexts(), sleep(100)]);
  expect(contexts.length).toBeLessThanOrEqual(before + 3);
  await until(() => view.root.dataset.state === 'ready');
  expect(liveContexts()).toHaveLength(1);
});

test.each([
  ['shared', { crowded: true }],
  ['its own', LARGE],
])('far off screen (%s) it holds nothing on the GPU, and comes back with no flash', async (_, size) => {
  await sleep(600);
  const probe = probeGl();
  const view = await show(<BlurFilter radius={3}>{picture(1)}</BlurFilter>, { time: 1, ...size });
  await untilSteady(() => view.draws);
  const { pixels } = view;
  view.root.style.marginTop = '500vh';
  await until(() => !probe.liveObjects);
  expect(maxDifference(pixelsOf(canvasIn(view.root), pixels.width, pixels.height), pixels)).toBeLessThanOrEqual(1);

  const { draws } = view;
  view.root.style.marginTop = '';
  while (view.draws === draws) {
    expect(isPainted(view.root.querySelector('img'))).toBe(false);
    expect(view.root.dataset.state).toBe('ready');
    await frames(1);
  }
  expect(maxDifference(view.pixels, pixels)).toBe(0);
});

test.each([
  ['a ripple', picture(1)],
  ['a scene', <BoxMesh color="teal" />],
])('%s alone on the page shows its context, and among others a copy of the same pixels', async (_, content) => {
  const alone = await show(content, { time: 1 });
  const second = await show(content, { time: 1 });
  expect([alone, second].map(({ root }) => !!canvasIn(root).getContext('2d'))).toEqual([false, true]);
  expect(maxDifference(alone.pixels, second.pixels)).toBeLessThanOrEqual(1);
});

test('a context that is refused at first is asked for again', async () => {
  await loseContexts();
  const { getContext } = HTMLCanvasElement.prototype;
  const allow = () => void Object.assign(HTMLCanvasElement.prototype, { getContext });
  onTestFinished(allow);
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
  };
  const view = await show(picture(1), { time: 1 });
  expect(view.root.dataset.state).toBe('fallback');
  allow();
  await until(() => view.root.dataset.state === 'ready');
  expect(maxDifference(view.pixels, await draw(picture(1), { time: 1 }))).toBe(0);
});
