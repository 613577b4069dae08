import { act, render } from '@testing-library/react';
import { Activity, memo, StrictMode, Suspense, use, useState } from 'react';
import { createPortal } from 'react-dom';
import {
  BrightnessFilter,
  ColorTexture,
  ConvolutionFilter,
  ImageTexture,
  InvertFilter,
  RippleMesh,
  VideoTexture,
  WebcamTexture,
  WebGLCanvas,
} from 'undula';
import { expect, onTestFinished, test } from 'vitest';
import { watchCameras } from '../cameras.js';
import { probeGl, spyOn } from '../gl-probe.js';
import { canvasIn } from '../page-probe.js';
import { maxDifference, pixelsOf } from '../pixels.js';
import { colorName, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { draw, frames, show, sleep, until } from '../show.js';

const IMAGE = '/fixtures/quadrants.png';
const CLIP = '/fixtures/quadrants.mp4';

test('under StrictMode it is still live once every grace period has passed', async () => {
  const view = await show(<VideoTexture src={CLIP} />, { wrapper: StrictMode });
  await sleep(1200);
  const { draws } = view;
  await until(() => view.draws > draws + 2);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
  expect(quadrantsOf(await view.update(<ImageTexture src={IMAGE} mirror />))).toBe('green red white blue');
});

const never = new Promise(() => {});
const Suspends = ({ now }) => (now ? use(never) : null);
const HIDERS = {
  Activity: ({ hidden, children }) => <Activity mode={hidden ? 'hidden' : 'visible'}>{children}</Activity>,
  Suspense: ({ hidden, children }) => (
    <Suspense>
      <Suspends now={hidden} />
      {children}
    </Suspense>
  ),
};

test.each([
  ['Activity', 'around the canvas'],
  ['Activity', 'inside it'],
  ['Suspense', 'around the canvas'],
  ['Suspense', 'inside it'],
])('hidden by %s %s, video and camera stop, and then the picture returns', async (name, where) => {
  const Hider = HIDERS[name];
  const cameras = watchCameras();
  let pixels: ImageData;
  const app = (hidden: boolean) => (
    <Hider hidden={hidden && where !== 'inside it'}>
      <WebGLCanvas style={{ width: 64, height: 48 }} onDraw={() => (pixels = pixelsOf(canvasIn(root()), 64, 48))}>
        <Hider hidden={hidden && where === 'inside it'}>
          <WebcamTexture />
          <VideoTexture src={CLIP} />
        </Hider>
      </WebGLCanvas>
    </Hider>
  );
  const { container, rerender } = render(app(false));
  const root = () => container.querySelector<HTMLElement>('[data-state]');
  const video = container.querySelector<HTMLVideoElement>('[data-undula=VideoTexture]');
  const isShown = () => root().dataset.state === 'ready' && quadrantsOf(pixels) === UPRIGHT && !video.paused;
  await until(isShown);

  await act(async () => rerender(app(true)));
  expect(video.paused).toBe(true);
  await until(() => !cameras.liveTracks().length);
  await sleep(400);
  pixels = undefined;
  await act(async () => rerender(app(false)));
  await until(() => isShown() && cameras.liveTracks().length === 1);
});

test('fresh inline arrays and functions on each render link nothing, allocate nothing, and time runs on', async () => {
  const times: number[] = [];
  const picture = () => (
    <RippleMesh origin={[0.3, 0.3]} amplitude={() => 0.04}>
      <ImageTexture src={IMAGE} objectPosition={[0, 0]} onLoad={() => {}} />
      <ConvolutionFilter kernel={[[1, 2, 1]]} />
    </RippleMesh>
  );
  const view = await show(picture(), { onDraw: ({ time }) => times.push(time) });
  await view.settle();
  const probe = probeGl();
  for (let i = 0; i < 20; i++) {
    view.set(picture());
    await frames(1);
  }
  expect(probe).toMatchObject({ links: 0, allocations: 0, uploads: 0 });
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(new Set(times).size).toBeGreaterThan(10);
});

test('order follows the JSX through a keyed reorder, an insertion and a wrapper that renders alone', async () => {
  const Fill = memo(({ color }: { color: string }) => <ColorTexture color={color} />);
  let setInverts: (inverts: boolean) => void;
  function Middle() {
    const [inverts, set] = useState(false);
    setInverts = set;
    return inverts && <InvertFilter amount={1} />;
  }
  const stack = (...colors: string[]) =>
    colors.map((color) => (color === 'middle' ? <Middle key={color} /> : <Fill key={color} color={color} />));
  const view = await show(stack('red', 'blue'));
  const shows = (name: string) => until(() => colorName(view.pixels) === name);
  view.set(stack('blue', 'red'));
  await shows('red');
  view.set(stack('blue', 'red', 'middle', 'transparent'));
  act(() => setInverts(true));
  await shows('cyan');
  view.set(stack('blue', 'middle', 'red', 'transparent'));
  await shows('red');
});

test('a prop that is removed goes back to its default', async () => {
  const picture = (props: object, fit?: 'contain') => (
    <BrightnessFilter {...props}>
      <ImageTexture src={IMAGE} {...(fit && { fit })} />
    </BrightnessFilter>
  );
  const view = await show(picture({ amount: () => 0.2, enabled: true }, 'contain'), { width: 96 });
  expect(maxDifference(await view.update(picture({})), await draw(picture({}), { width: 96 }))).toBe(0);
});

test.each([64, 640])("through a portal into an iframe, %i wide, it works on that window's clock", async (width) => {
  const iframe = Object.assign(document.createElement('iframe'), { width: 700, height: 400 });
  await new Promise((resolve) => Object.assign(document.body.appendChild(iframe), { onload: resolve, srcdoc: '<p>' }));
  onTestFinished(() => iframe.remove());
  const requests = { inner: 0, outer: 0 };
  spyOn(iframe.contentWindow, 'requestAnimationFrame', () => requests.inner++);
  spyOn(window, 'requestAnimationFrame', () => requests.outer++);

  const wrapper = ({ children }) => createPortal(children, iframe.contentDocument.body);
  const view = await show(
    <RippleMesh amplitude={0.01} lighting={0}>
      <ColorTexture color="currentColor" />
      <ImageTexture src={IMAGE} />
    </RippleMesh>,
    { wrapper, width, height: 0.6 * width, dpr: 0.5 },
  );
  requests.outer = 0;
  await until(() => view.draws > 8);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
  expect(requests.inner).toBeGreaterThan(8);
  expect(requests.outer).toBeLessThanOrEqual(1);
});

test('a 404 leaves its siblings, and a slow old file never takes the place of a newer one', async () => {
  const picture = (src: string) => (
    <>
      <ColorTexture color="blue" />
      <ImageTexture src={src} />
    </>
  );
  const view = await show(picture(servedFile(IMAGE, { status: 404, cors: true }).url));
  expect(colorName(view.pixels, 0.1, 0.1)).toBe('blue');
  expect(view.errors.map(({ code }) => code)).toEqual(['load-failed']);

  view.set(picture(servedFile('/fixtures/disc.png', { delay: 500, cors: true }).url));
  await frames(2);
  expect(quadrantsOf(await view.update(picture(IMAGE)))).toBe(UPRIGHT);
  await sleep(700);
  expect(quadrantsOf(await view.settle())).toBe(UPRIGHT);
});

test("on unmount our video is paused and unloaded, and the user's own is left alone", async () => {
  const own = Object.assign(document.createElement('video'), { src: CLIP, muted: true, loop: true });
  await own.play();
  const view = await show([<VideoTexture key="own" element={own} />, <VideoTexture key="ours" src={CLIP} />]);
  const ours = view.root.querySelector('video');
  await until(() => !ours.paused);
  view.unmount();
  expect(ours.paused).toBe(true);
  await until(() => !ours.getAttribute('src') && ours.readyState === 0);
  expect([own.paused, own.getAttribute('src')]).toEqual([false, CLIP]);
  own.pause();
});
