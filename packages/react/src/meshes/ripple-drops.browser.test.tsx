import { fireEvent, render } from '@testing-library/react';
import { cloneElement, createRef } from 'react';
import { ConvolutionFilter, ImageTexture, RippleMesh, type RippleHandle } from 'undula';
import { expect, test } from 'vitest';
import { drawsOver } from '../../../../test/activity.js';
import { makePixels, maxDifference, pixelAt, urlOf, type Pixels } from '../../../../test/pixels.js';
import { frames, show, until } from '../../../../test/show.js';

const SIDE = 96;
const flat = makePixels(SIDE, SIDE, () => [128, 128, 128]);

/** The points of the picture that are shaded, and so are not at rest. */
function stirred(drawn: Pixels): number[][] {
  const points = Array.from({ length: SIDE * SIDE }, (_, at) => [at % SIDE, Math.floor(at / SIDE)]);
  return points.filter(([x, y]) => Math.abs(pixelAt(drawn, x, y)[0] - 128) > 2).map(([x, y]) => [x / SIDE, y / SIDE]);
}

const reach = (drawn: Pixels, [x, y]: number[]) =>
  Math.max(0, ...stirred(drawn).map(([u, v]) => Math.hypot(u - x, v - y)));

async function pond(props = {}, canvasProps: object = { time: 0 }) {
  const ref = createRef<RippleHandle>();
  const sheet = (
    <RippleMesh ref={ref} trigger="press" frequency={12} lighting={1} {...props}>
      <ImageTexture src={urlOf(flat)} />
    </RippleMesh>
  );
  const view = await show(sheet, { width: SIDE, height: SIDE, ...canvasProps });
  const { left, top } = view.root.getBoundingClientRect();
  return {
    view,
    sheet,
    drop: ref.current.drop,
    press: ([x, y]: number[]) =>
      fireEvent.pointerDown(view.root, { clientX: left + x * SIDE, clientY: top + y * SIDE }),
    /** Lets the drops land at the present time, then moves the clock. */
    at: (time: number) => frames(1).then(() => view.update(sheet, { time })),
  };
}

test('a drop spreads from its point, and dies', async () => {
  const { view, drop, at } = await pond();
  expect(maxDifference(await at(5), flat)).toBe(0);
  drop([0.3, 0.7]);
  const [early, late] = [reach(await at(5.3), [0.3, 0.7]), reach(await at(6), [0.3, 0.7])];
  expect(early).toBeGreaterThan(0.03);
  expect(early).toBeLessThan(0.2);
  expect(late).toBeGreaterThan(early + 0.08);
  expect(maxDifference(await at(9), flat)).toBe(0);
  expect(view.errors).toEqual([]);
});

test('a press drops where `ref.drop` does, which is by default at `origin`', async () => {
  const pressed = await pond();
  pressed.press([0.25, 0.75]);
  const dropped = await pond({ origin: [0.25, 0.75] });
  dropped.drop();
  expect(maxDifference(await pressed.at(0.5), await dropped.at(0.5))).toBeLessThanOrEqual(1);
  expect(stirred(pressed.view.pixels).length).toBeGreaterThan(50);
});

test("a press on the overlay's button drops nothing, and one on its headline does", async () => {
  const overlay = [<button key="buy">Buy</button>, <h1 key="title">Summer</h1>];
  const { view, at } = await pond({}, { time: 0, overlay });
  const { left, top } = view.root.getBoundingClientRect();
  const middle = { clientX: left + SIDE / 2, clientY: top + SIDE / 2 };
  fireEvent.pointerDown(view.root.querySelector('button'), middle);
  expect(stirred(await at(0.5))).toEqual([]);
  fireEvent.pointerDown(view.root.querySelector('h1'), middle);
  expect(stirred(await at(1)).length).toBeGreaterThan(50);
});

test('a press on a disabled sheet does not show once it is enabled', async () => {
  const { view, sheet, press, at } = await pond();
  await view.update(cloneElement(sheet, { enabled: false }));
  press([0.5, 0.5]);
  await view.update(sheet);
  expect(stirred(await at(0.5))).toEqual([]);
});

test('presses come from the element that is in `eventSource` now', async () => {
  const eventSource = { current: null as HTMLElement };
  const { view, at } = await pond({}, { time: 0, eventSource });
  const { left, top } = view.root.getBoundingClientRect();
  eventSource.current = render(<p />).container;
  fireEvent.pointerDown(eventSource.current, { clientX: left + SIDE / 2, clientY: top + SIDE / 2 });
  expect(stirred(await at(0.5)).length).toBeGreaterThan(50);
});

test('a press on a tilted sheet lands under the pointer, and one beside it does nothing', async () => {
  const { press, at, view } = await pond({ size: [1, 1], rotation: [-40, 0, 0] });
  const rest = view.pixels;
  press([0.02, 0.02]);
  expect(maxDifference(await at(0.3), rest)).toBe(0);
  press([0.6, 0.6]);
  const drawn = await at(0.6);
  const moved = makePixels(SIDE, SIDE, (x, y) => [128 + pixelAt(drawn, x, y)[0] - pixelAt(rest, x, y)[0], 0, 0]);
  expect(reach(moved, [0.6, 0.6])).toBeGreaterThan(0.02);
  expect(reach(moved, [0.6, 0.6])).toBeLessThan(0.15);
});

test('drops overlap, and a flood of them keeps the newest', async () => {
  const { drop, at } = await pond();
  for (let i = 0; i < 100; i++) drop([0.2, 0.5]);
  drop([0.8, 0.5]);
  const across = stirred(await at(0.3)).map(([x]) => x);
  expect([across.some((x) => x < 0.3), across.some((x) => x > 0.7)]).toEqual([true, true]);
  expect(across.filter((x) => Math.abs(x - 0.5) < 0.05)).toEqual([]);
});

test('a point that is not one leaves the sheet whole', async () => {
  const { drop, at } = await pond();
  drop([NaN, 0.5]);
  expect(maxDifference(await at(0.3), flat)).toBe(0);
});

test('the canvas sleeps until a press, and again once the drop has died', async () => {
  const { view, press } = await pond({ speed: 20, segments: 32 }, {});
  expect(await drawsOver(view)).toBe(0);
  const asleep = view.draws;
  press([0.5, 0.5]);
  await until(() => view.draws > asleep + 1);
  await until(async () => (await drawsOver(view)) === 0);
  expect(maxDifference(view.pixels, flat)).toBe(0);
});

test('a step of `time` counts when the tree changes with it', async () => {
  const { view, sheet, drop } = await pond();
  drop([0.5, 0.5]);
  await frames(2);
  const drawn = await view.update(
    <>
      {sheet}
      <ConvolutionFilter enabled={false} />
    </>,
    { time: 0.5 },
  );
  expect(stirred(drawn).length).toBeGreaterThan(50);
});
