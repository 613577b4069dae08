import { fireEvent } from '@testing-library/react';
import { motionValue } from 'motion';
import {
  BlurFilter,
  BrightnessFilter,
  ColorTexture,
  defineFilter,
  defineMultiPassFilter,
  ImageTexture,
  RectShape,
  RippleMesh,
  useFrame,
  VideoTexture,
} from 'undula';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drawsOver } from '../activity.js';
import { expectAsleep } from '../asleep.js';
import { canvasIn, loseContexts, untilSteady } from '../page-probe.js';
import { colorName, frameIndexOf, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { frames, mount, show, sleep, until, type ShowOptions } from '../show.js';

const IMAGE = '/fixtures/quadrants.png';
const VIDEO = '/fixtures/quadrants.mp4';
const image = <ImageTexture src={IMAGE} />;
const ripple = <RippleMesh>{image}</RippleMesh>;
const slow = (path: string) => servedFile(path, { cors: true, delay: 900 }).url;

/** Mounts a canvas, and notes the quadrants of every frame that it draws. */
function film(children: React.ReactNode, options?: ShowOptions) {
  const seen = new Set<string>();
  const view = mount(children, { ...options, onDraw: () => seen.add(quadrantsOf(view.pixels)) });
  return { view, seen, ready: () => until(() => view.root.dataset.state === 'ready') };
}

describe('no frame is blank', () => {
  test.each([
    ['image', ImageTexture, IMAGE],
    ['video', VideoTexture, VIDEO],
  ])('when the context is lost while the next %s loads', async (_, Source, path) => {
    const { view, seen, ready } = film(<Source src={path} />);
    await ready();
    view.set(<Source src={slow(path)} />);
    const restore = await loseContexts();
    await restore();
    await ready();
    expect([...seen]).toEqual([UPRIGHT]);
  });

  test('when it scrolls in between an image that it never drew and the next', async () => {
    const { view, seen, ready } = film(image);
    await ready();
    view.root.style.marginTop = '110vh';
    await frames(4);
    view.set(<ImageTexture src={`${IMAGE}?second`} />);
    await sleep(400);
    view.set(<ImageTexture src={slow(IMAGE)} />);
    view.root.style.marginTop = '';
    await frames(2);
    await ready();
    expect([...seen]).toEqual([UPRIGHT]);
  });

  test("between a video's poster in the stand-in and its poster in the picture", async () => {
    const { view, seen } = film(<VideoTexture src={slow(VIDEO)} poster={IMAGE} />);
    await until(() => seen.has(UPRIGHT));
    expect([[...seen], view.errors]).toEqual([[UPRIGHT], []]);
  });

  test('when its only image fails after an empty start', async () => {
    const view = await show(<ImageTexture />);
    view.set(<ImageTexture src={servedFile(IMAGE, { cors: true, status: 404, delay: 100 }).url} />);
    await until(() => view.errors.length);
    await frames(3);
    expect(view.root.dataset.state).toBe('fallback');
  });
});

test('a far canvas gives up its kept picture when a filter comes to hide it', async () => {
  const picture = (hidden: boolean) => (
    <>
      {image}
      {hidden && <BlurFilter />}
    </>
  );
  const view = await show(picture(false));
  const live = canvasIn(view.root);
  view.root.style.marginTop = '500vh';
  await until(() => canvasIn(view.root) !== live);
  expect(canvasIn(view.root)).not.toBe(null);
  view.set(picture(true));
  await frames(1);
  expect(canvasIn(view.root)).toBe(null);
});

test.each([false, true])('nor does it keep one from before an edit just off screen (crowded: %s)', async (crowded) => {
  const picture = (radius: number) => <BlurFilter radius={radius}>{image}</BlurFilter>;
  const view = await show(picture(1), { crowded });
  const live = canvasIn(view.root);
  view.root.style.marginTop = '110vh';
  await frames(4);
  view.set(picture(20));
  view.root.style.marginTop = '500vh';
  await until(() => canvasIn(view.root) !== live);
  expect(canvasIn(view.root)).toBe(null);
});

test('a canvas under `display: none` keeps no picture that was drawn with no size', async () => {
  const view = await show(<RectShape width={20} height={20} color="red" />);
  const live = canvasIn(view.root);
  view.root.style.display = 'none';
  await until(() => canvasIn(view.root) !== live);
  expect(canvasIn(view.root)).toBe(null);
});

test('a glide that was cut short starts afresh the next time', async () => {
  const picture = (amount: number, ease: number) => (
    <BrightnessFilter amount={amount} ease={ease}>
      <ColorTexture color="white" />
    </BrightnessFilter>
  );
  const view = await show(picture(0, 0));
  await view.settle();
  view.set(picture(0.9, 0.3));
  await until(() => view.pixels.data[0] > 150);
  await view.update(picture(0, 0));
  expect((await view.update(picture(0.9, 100))).data[0]).toBeLessThan(75);
});

test('a live background gives way to the plain colour that it began with', async () => {
  const view = await show(image, { background: ({ size }) => (size[0] === 64 ? 'blue' : 'red') });
  const { style } = view.root.children[1] as HTMLElement;
  await until(() => style.backgroundColor === 'blue');
  await view.update(image, { background: 'red' });
  expect(style.backgroundColor).toBe('red');
});

describe('a moving picture sleeps', () => {
  test('when its only source has failed', async () => {
    const missing = servedFile(IMAGE, { cors: true, status: 404 }).url;
    const view = await show(
      <RippleMesh>
        <ImageTexture src={missing} />
      </RippleMesh>,
    );
    await sleep(300);
    await expectAsleep(view);
    view.set(ripple);
    await until(() => view.draws > 5);
  });

  test('when it has no size', async () => {
    const view = await show(ripple);
    await sleep(300);
    Object.assign(view.root.style, { marginTop: '20px', height: '0' });
    await expectAsleep(view);
  });

  test('when it only touches the edge of what clips it, as the next slide of a carousel does', async () => {
    const view = await show(ripple);
    await sleep(300);
    view.root.parentElement.style.cssText = 'width:64px;overflow:hidden';
    view.root.style.marginLeft = '64px';
    await expectAsleep(view);
    view.root.style.marginLeft = '63px';
    expect(await drawsOver(view)).toBeGreaterThan(0);
  });

  test('when it is paused, even if `useFrame` would change it', async () => {
    const amount = motionValue(1);
    function Pulse() {
      useFrame(() => amount.set(amount.get() + 0.001));
      return <BrightnessFilter amount={amount}>{image}</BrightnessFilter>;
    }
    const view = await show(<Pulse />, { paused: true });
    await sleep(300);
    await expectAsleep(view);
    expect(amount.get()).toBeGreaterThan(1);
  });
});

test('`useFrame` sees the pointer', async () => {
  let seen: unknown;
  function Follower() {
    useFrame(({ pointer, hover }) => (seen = [...pointer, hover]));
    return image;
  }
  const { root } = await show(<Follower />);
  const { left, top } = root.getBoundingClientRect();
  await expect
    .poll(() => fireEvent.pointerMove(root, { clientX: left + 16, clientY: top + 36 }) && seen, { timeout: 3000 })
    .toEqual([0.25, 0.75, true]);
});

const fail = (): never => {
  throw new Error('no luck');
};
const color = 'return color;';

test.each([
  ['`setup` throws', defineFilter({ name: 'Faulty', color, setup: fail })],
  ['`standIn` throws', defineFilter({ name: 'Faulty', color, standIn: fail })],
  [
    'uniform is of another type',
    defineFilter({ name: 'Faulty', color: 'return tint;', uniforms: { tint: { type: 'vec4', value: () => 1 } } }),
  ],
  [
    'steady pass does not link',
    defineMultiPassFilter({ name: 'Faulty', passes: () => [{ color: 'return nothing;', steady: true }, { color }] }),
  ],
])('an effect whose %s is reported, and stops no other canvas', async (_, Faulty) => {
  const escaped: string[] = [];
  const note = (event: ErrorEvent) => escaped.push(event.message);
  addEventListener('error', note);
  onTestFinished(() => removeEventListener('error', note));
  const other = await show(ripple);
  const view = await show(<Faulty>{image}</Faulty>);
  await until(() => view.errors.length);
  expect(await drawsOver(other)).toBeGreaterThan(0);
  expect([escaped, view.errors.length]).toEqual([[], 1]);
  view.set(<ColorTexture color="red" />);
  await until(() => view.pixels && colorName(view.pixels) === 'red' && view.root.dataset.state === 'ready');
});

test('of two equal videos, one that is paused keeps its frame', async () => {
  const video = (playing: boolean) => <VideoTexture src="/fixtures/frames.mp4" playing={playing} loop={false} />;
  await show(video(true));
  const view = await show(video(true));
  await until(() => frameIndexOf(view.pixels) >= 8);
  const before = frameIndexOf(view.pixels);
  view.set(video(false));
  await sleep(300);
  await untilSteady(() => view.draws);
  // A playing video can show a frame a little ahead of its `currentTime`.
  expect(frameIndexOf(view.pixels)).toBeGreaterThanOrEqual(before - 2);
});
