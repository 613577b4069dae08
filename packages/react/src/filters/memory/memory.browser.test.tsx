import { fireEvent, render } from '@testing-library/react';
import { createRef, type ReactNode } from 'react';
import {
  ColorTexture,
  defineTexture,
  RippleMesh,
  SepiaFilter,
  TrailFilter,
  WaterFilter,
  type WaterHandle,
} from 'undula';
import { describe, expect, test } from 'vitest';
import { expectAsleep } from '../../../../../test/asleep.js';
import { probeGl } from '../../../../../test/gl-probe.js';
import { maxDifference, pixelAt, psnr, type Pixels } from '../../../../../test/pixels.js';
import { frames, show, sleep, until } from '../../../../../test/show.js';

type View = Awaited<ReturnType<typeof show>>;

/** Moves the clock from `start` to `end` in `count` frames. */
async function play(view: View, content: ReactNode, start: number, end: number, count: number) {
  for (let frame = 1; frame <= count; frame++) {
    view.set(content, { time: start + ((end - start) * frame) / count });
    await frames(1);
  }
  return view.settle();
}

describe('WaterFilter', () => {
  const Floor = defineTexture({
    name: 'Floor',
    // Its blue rises with the distance from the middle, so a ring bends it alike in every direction.
    color: 'return vec4(0.5 + 0.3 * sin(uv * size / 4.0), 1.8 * length(uv - 0.5), 1.0);',
  });

  async function pool(props: object = {}, options: object = {}) {
    const ref = createRef<WaterHandle>();
    const content = (
      <WaterFilter ref={ref} radius={16} waveSpeed={100} {...props}>
        <Floor />
      </WaterFilter>
    );
    const view = await show(content, { width: 160, height: 160, ...options });
    return { view, content, water: ref.current, flat: view.pixels };
  }

  async function afterDrop(seconds: number, frameCount: number, options: object = {}) {
    const { view, content, water, flat } = await pool({ depth: 60, lighting: 0 }, { time: 0, ...options });
    water.drop();
    await view.settle();
    const rippled = await play(view, content, 0, seconds, frameCount);
    view.unmount();
    return { rippled, flat };
  }

  /** The mean distance from the middle, in lengths, of what differs from flat water, within a wedge around `angle`. */
  function ringRadius({ rippled, flat }: { rippled: Pixels; flat: Pixels }, angle: number) {
    const ratio = flat.width / 160;
    let [moment, total] = [0, 0];
    for (let distance = 0; distance < 79; distance++) {
      for (let turn = angle - 0.3; turn < angle + 0.3; turn += 0.03) {
        const [x, y] = [Math.cos(turn), Math.sin(turn)].map((part) => (80 + distance * part) * ratio);
        // A wider ring holds its energy in lower waves.
        const change = distance * (pixelAt(rippled, x, y)[2] - pixelAt(flat, x, y)[2]) ** 2;
        moment += change * distance;
        total += change;
      }
    }
    return moment / total;
  }

  test.each([1, 2])('spreads a drop as a round ring at its speed, at pixel ratio %d', async (dpr) => {
    const result = await afterDrop(0.5, 5, { dpr });
    const radii = [0, Math.PI / 4, Math.PI / 2, Math.PI, 4].map((angle) => ringRadius(result, angle));
    // The shortest ripples fall a little behind.
    expect(Math.min(...radii)).toBeGreaterThan(44);
    expect(Math.max(...radii)).toBeLessThan(52);
    expect(Math.max(...radii) - Math.min(...radii)).toBeLessThan(2);
  });

  test('makes the same waves at any frame rate', async () => {
    const [slow, fast] = [await afterDrop(0.4, 3), await afterDrop(0.4, 48)];
    expect(psnr(slow.rippled, slow.flat)).toBeLessThan(40);
    expect(maxDifference(slow.rippled, fast.rippled)).toBeLessThanOrEqual(1);
  });

  test('loses energy over thousands of steps at its top speed', async () => {
    const { view, content, water, flat } = await pool(
      { waveSpeed: 600, duration: 20 },
      { time: 0, width: 64, height: 48 },
    );
    water.stir([0.2, 0.2], [0.8, 0.7]);
    const early = psnr(await play(view, content, 0, 0.5, 2), flat);
    const late = psnr(await play(view, content, 0.5, 5, 18), flat);
    expect(late).toBeGreaterThan(early + 3);
    expect(late).toBeLessThan(Infinity);
  });

  test('costs nothing while calm, wakes for the pointer, and sleeps again', async () => {
    const { view, flat } = await pool({ duration: 1 });
    await expectAsleep(view);
    const { left, top } = view.root.getBoundingClientRect();
    const moves = [30, 130].map(
      (x) => new PointerEvent('pointermove', { clientX: left + x, clientY: top + 80, cancelable: true }),
    );
    for (const move of moves) view.root.dispatchEvent(move);
    await until(() => maxDifference(view.pixels, flat) > 20);
    await until(() => maxDifference(view.pixels, flat) === 0);
    await sleep(200);
    await expectAsleep(view);
    const probe = probeGl();
    await view.settle();
    expect(probe.draws).toBe(1);
  });

  test('is stirred from the element that is in `eventSource` now', async () => {
    const eventSource = { current: null as HTMLElement };
    const { view, flat } = await pool({}, { eventSource });
    const { left, top } = view.root.getBoundingClientRect();
    eventSource.current = render(<p />).container;
    fireEvent.pointerDown(eventSource.current, { clientX: left + 80, clientY: top + 80 });
    await expect.poll(() => maxDifference(view.pixels, flat)).toBeGreaterThan(20);
  });

  test('follows a finger without holding up a scroll', async () => {
    const { view, flat } = await pool();
    const { left, top } = view.root.getBoundingClientRect();
    for (const [type, y] of [
      ['touchstart', 20],
      ['touchmove', 120],
    ] as const) {
      const changedTouches = [{ identifier: 1, clientX: left + 80, clientY: top + y }];
      const event = Object.assign(new Event(type, { cancelable: true }), { changedTouches });
      expect(view.root.dispatchEvent(event)).toBe(true);
    }
    await until(() => maxDifference(view.pixels, flat) > 20);
    expect(getComputedStyle(view.root).touchAction).toBe('auto');
  });

  test('forgets its waves when it is calmed, even if it is stirred again at once', async () => {
    const { view, content, water, flat } = await pool({}, { time: 0 });
    water.drop();
    expect(maxDifference(await play(view, content, 0, 0.2, 2), flat)).toBeGreaterThan(20);
    water.calm();
    water.drop([0.5, 0.5], 0);
    expect(maxDifference(await play(view, content, 0.2, 0.3, 1), flat)).toBeLessThanOrEqual(1);
  });

  test('shows its waves in a snapshot, and keeps them on screen afterwards', async () => {
    const { view, content, water, flat } = await pool({}, { time: 0 });
    water.drop();
    const rippled = await play(view, content, 0, 0.3, 2);
    expect(psnr(rippled, flat)).toBeLessThan(35);
    expect(psnr(await view.handle.readPixels(), rippled)).toBeGreaterThan(45);
    expect(psnr(await view.settle(), rippled)).toBeGreaterThan(45);
  });

  test('refuses a point that is no point, and stays asleep while paused', async () => {
    const { view, water, flat } = await pool({}, { paused: true });
    water.drop([NaN, 0]);
    water.drop();
    await expectAsleep(view);
    expect(view.errors.map(({ code }) => code)).toEqual(['invalid-prop']);
    expect(maxDifference(view.pixels, flat)).toBe(0);
  });
});

describe('TrailFilter', () => {
  const Bar = defineTexture({
    name: 'Bar',
    props: {
      left: { type: 'number', default: 0 },
      ink: { type: 'color', default: 'white' },
      paper: { type: 'color', default: 'black' },
    },
    color: 'return uv.x > left && uv.x < left + 0.25 ? ink : paper;',
  });
  const trailed = (bar: object, props: object = {}) => (
    <TrailFilter duration={1} {...props}>
      <Bar {...bar} />
    </TrailFilter>
  );
  /** What is left of a full trail after a share of its duration. */
  const left = (share: number) => (255 * (Math.exp(-3 * share) - Math.exp(-3))) / (1 - Math.exp(-3));

  test.each([2, 40])('fades by the clock, here in %d frames, and then is gone', async (count) => {
    const view = await show(trailed({ left: 0 }), { time: 0 });
    const moved = trailed({ left: 0.5 });
    const early = await play(view, moved, 0, 0.4, count);
    expect(Math.abs(pixelAt(early, 8, 8)[0] - left(0.4))).toBeLessThan(3);
    expect(pixelAt(early, 40, 8)).toEqual([255, 255, 255, 255]);
    expect(pixelAt(await play(view, moved, 0.4, 1.02, 2), 8, 8)).toEqual([0, 0, 0, 255]);
  });

  test('lets dark things leave trails when it blends', async () => {
    const bar = (at: number) => trailed({ left: at, ink: 'black', paper: 'white' }, { mode: 'blend' });
    const view = await show(bar(0), { time: 0 });
    expect(pixelAt(view.pixels, 40, 8)).toEqual([255, 255, 255, 255]);
    const result = await play(view, bar(0.5), 0, 0.3, 1);
    expect(Math.abs(pixelAt(result, 8, 8)[0] - (255 - left(0.3)))).toBeLessThan(3);
  });

  test('puts the trail of a cut-out behind it, in its own colour', async () => {
    const bar = (at: number, ink: string) => trailed({ left: at, ink, paper: 'transparent' }, { mode: 'behind' });
    const view = await show(bar(0, 'red'), { time: 0 });
    const result = await play(view, bar(0.125, 'navy'), 0, 0.3, 1);
    expect(pixelAt(result, 12, 8)).toEqual([0, 0, 128, 255]);
    expect(pixelAt(result, 4, 8).slice(0, 3)).toEqual([255, 0, 0]);
    expect(Math.abs(pixelAt(result, 4, 8)[3] - left(0.3))).toBeLessThan(3);
  });

  test('is in a snapshot, and outlasts one of another size', async () => {
    const view = await show(trailed({ left: 0 }), { time: 0 });
    const shown = await play(view, trailed({ left: 0.5 }), 0, 0.3, 1);
    expect(maxDifference(await view.handle.readPixels(), shown)).toBeLessThanOrEqual(1);
    await view.handle.readPixels({ width: 16 });
    expect(Math.abs(pixelAt(await view.settle(), 8, 8)[0] - left(0.3))).toBeLessThan(3);
  });

  test('shares a draw with the colour filter before it', async () => {
    const chain = (level: number) => [
      <ColorTexture key="fill" color={`rgb(${level} 0 0)`} />,
      <SepiaFilter key="tone" />,
      <TrailFilter key="trail" />,
    ];
    const view = await show(chain(0), { time: 0 });
    await play(view, chain(200), 0, 0.1, 2);
    const [gl, before] = [probeGl(), view.draws];
    await play(view, chain(50), 0.1, 0.2, 2);
    expect(gl.draws).toBeLessThanOrEqual(2 * (view.draws - before));
  });

  test('stays where a mesh no longer is', async () => {
    const sheet = (x: number) => (
      <TrailFilter>
        <RippleMesh position={[x, 0, 0]} speed={0} />
      </TrailFilter>
    );
    const view = await show(sheet(0), { time: 0 });
    expect(pixelAt(await play(view, sheet(10), 0, 0.2, 2), 32, 24)[3]).toBeGreaterThan(100);
  });

  test('fades by itself, then lets the canvas sleep', async () => {
    const view = await show(trailed({ left: 0 }, { duration: 0.5 }));
    await expectAsleep(view);
    view.set(trailed({ left: 0.5 }, { duration: 0.5 }));
    await until(() => pixelAt(view.pixels, 40, 8)[0]);
    expect(pixelAt(view.pixels, 8, 8)[0]).toBeGreaterThan(0);
    await until(() => !pixelAt(view.pixels, 8, 8)[0]);
    // After a slow frame, the trail can be out of sight up to its whole duration before it is known to be.
    await sleep(500);
    await expectAsleep(view);
  });

  test('leaves no trail on a stopped clock, where it would never fade', async () => {
    const view = await show(trailed({ left: 0 }), { paused: true });
    expect(pixelAt(await view.update(trailed({ left: 0.5 })), 8, 8)).toEqual([0, 0, 0, 255]);
  });
});
