import { screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { ImageTexture, RippleMesh, Stats, useCanvas, useFrame, type Frame } from 'undula';
import { expect, test, vi } from 'vitest';
import { drawsOver } from '../../../../test/activity.js';
import { quadrantsOf, UPRIGHT } from '../../../../test/quadrants.js';
import { frames, show, until } from '../../../../test/show.js';

const picture = <ImageTexture src="/fixtures/quadrants.png" />;

function Ticker({ onFrame }: { onFrame(frame: Frame): void }) {
  useFrame(onFrame);
  return null;
}

test('useFrame runs once a frame in StrictMode, with a clock whose deltas add up, and redraws nothing', async () => {
  const ticks: Frame[] = [];
  const onFrame = ({ time, delta, size }: Frame) => ticks.push({ time, delta, size } as Frame);
  const view = await show(
    <>
      {picture}
      <Ticker onFrame={onFrame} />
    </>,
    { wrapper: StrictMode },
  );
  await frames(2);
  ticks.length = 0;
  expect(await drawsOver(view, 6)).toBe(0);
  expect(ticks).toHaveLength(6);
  ticks.slice(1).forEach(({ time, delta }, i) => expect(time - ticks[i].time).toBeCloseTo(delta));
  expect(ticks[5].time).toBeGreaterThan(ticks[0].time);
  expect(ticks[5].size).toEqual([64, 48]);
});

test('useFrame calls the latest callback, and stops on a pause or an unmount', async () => {
  const [first, second] = [vi.fn(), vi.fn()];
  const view = await show(<Ticker onFrame={first} />);
  view.set(<Ticker onFrame={second} />);
  first.mockClear();
  for (const stop of [() => view.set(<Ticker onFrame={second} />, { paused: true }), () => view.set(null)]) {
    view.set(<Ticker onFrame={second} />, { paused: false });
    await until(() => second.mock.calls.length > 2);
    stop();
    await frames(3);
    second.mockClear();
    await frames(4);
    expect(second).not.toHaveBeenCalled();
  }
  expect(first).not.toHaveBeenCalled();
});

test('a useFrame that throws is reported once, and the picture lives', async () => {
  const cause = new Error('no luck');
  const fail = () => {
    throw cause;
  };
  const view = await show(
    <>
      <RippleMesh>{picture}</RippleMesh>
      <Ticker onFrame={fail} />
    </>,
  );
  await until(() => view.draws > 4);
  expect([view.errors, quadrantsOf(view.pixels)]).toMatchObject([[{ code: 'callback-failed', cause }], UPRIGHT]);
});

test('useCanvas gives the handle of the ref, in children and in the overlay, and `invalidate` draws once', async () => {
  const handles = new Set();
  const Reader = () => void handles.add(useCanvas());
  const view = await show(
    <>
      {picture}
      <Reader />
    </>,
    { overlay: <Reader /> },
  );
  expect([...handles]).toEqual([view.handle]);
  await frames(3);
  view.handle.invalidate();
  view.handle.invalidate();
  expect(await drawsOver(view)).toBe(1);
});

test('Stats shows frames and passes, causes none, and leaves with its component', async () => {
  const content = (amplitude: number) => (
    <>
      <RippleMesh amplitude={amplitude} segments={8}>
        {picture}
      </RippleMesh>
      <Stats className="mine" />
    </>
  );
  const view = await show(content(0.05), { width: 320 });
  const panel = await screen.findByText(/^[1-9]\d* fps · 1 pass · 0 uploads\/s · [\d.]+ MB$/, {}, { timeout: 10_000 });
  expect([panel.className, panel.closest('[aria-hidden]')]).toEqual(['mine', null]);
  view.set(content(0));
  await screen.findByText(/^0 fps/, {}, { timeout: 10_000 });
  view.set(picture);
  expect(screen.queryByText(/fps/)).toBeNull();
});
