import { fireEvent, render } from '@testing-library/react';
import { animate, mapValue, motionValue } from 'motion';
import { createRef, Profiler } from 'react';
import { defineTexture, type Frame } from 'undula';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { pixelAt } from '../../../../test/pixels.js';
import { frames, show, sleep, until } from '../../../../test/show.js';
import { expectAsleep } from '../../../../test/asleep.js';

/** Shows `level` as red and `at` as green and blue. */
const Meter = defineTexture({
  name: 'Meter',
  props: { level: { type: 'number', default: 0, min: 0, max: 1 }, at: { type: 'point', default: [0, 0] } },
  color: 'return vec4(level, at, 1);',
});
const Flat = defineTexture({ name: 'Flat', props: { fill: { type: 'color', default: 'red' } }, color: 'return fill;' });

const colorOf = (view) => pixelAt(view.pixels, 0, 0);
const comesTo = (view, ...color: number[]) => expect.poll(() => colorOf(view).slice(0, color.length)).toEqual(color);

/** Away from the corner where the real pointer rests. */
const APART = { style: { margin: 100 } };

function point(type: string, element: Element, x = 0.5, y = 0.5): void {
  const { left, top, width, height } = element.getBoundingClientRect();
  const bubbles = !/enter|leave/.test(type);
  fireEvent(element, new PointerEvent(type, { bubbles, clientX: left + x * width, clientY: top + y * height }));
}

/** Shows the picture, and from then on records React's renders and each frame's colour. */
async function watch(picture, options = {}) {
  const renders = vi.fn();
  const colors: number[][] = [];
  const wrapper = ({ children }) => (
    <Profiler id="canvas" onRender={renders}>
      {children}
    </Profiler>
  );
  const watching = { view: undefined };
  const onDraw = () => watching.view && colors.push(colorOf(watching.view));
  const view = await show(picture, { ...APART, ...options, wrapper, onDraw });
  await view.settle();
  watching.view = view;
  renders.mockClear();
  return { view, renders, colors };
}

describe('a function of the frame', () => {
  it('runs again only when something that it read has changed, with no render', async () => {
    const level = vi.fn(({ hover }: Frame) => +hover);
    const at = vi.fn(({ pointer }: Frame) => pointer);
    const { view, renders } = await watch(<Meter level={level} at={at} />, { width: 100, height: 50 });
    await expectAsleep(view);
    const gl = probeGl();

    point('pointermove', view.root, 0.2, 0.4);
    await comesTo(view, 255, 51, 102);
    level.mockClear();
    at.mockClear();
    point('pointermove', view.root, 0.8, 0.6);
    await comesTo(view, 255, 204, 153);
    await expectAsleep(view);
    expect([level.mock.calls.length, at.mock.calls.length]).toEqual([0, 1]);

    point('pointerleave', view.root);
    await comesTo(view, 0, 204, 153);
    expect([level.mock.calls.length, at.mock.calls.length]).toEqual([1, 1]);
    expect(renders).not.toHaveBeenCalled();
    expect(gl).toMatchObject({ links: 0, allocations: 0 });
  });

  it('keeps the canvas awake only for as long as it reads time', async () => {
    const { view, colors } = await watch(
      <Meter level={(frame) => (frame.pressed ? 0.6 + Math.sin(frame.time * 9) / 3 : 0)} />,
    );
    await expectAsleep(view);
    point('pointerdown', view.root);
    await until(() => new Set(colors.map(String)).size > 3);
    point('pointerup', document.body);
    await comesTo(view, 0);
    await expectAsleep(view);
  });

  it('draws nothing when it gives the same value again', async () => {
    const { view, colors } = await watch(<Meter at={({ pointer }) => [Math.round(pointer[0]), 0]} />);
    point('pointermove', view.root, 0.9);
    await frames(4);
    expect(colors).toEqual([]);
  });

  it('follows the size', async () => {
    const picture = <Meter at={({ size }) => [size[0] / 255, size[1] / 255]} />;
    const view = await show(picture);
    expect(colorOf(view)).toEqual([0, 64, 48, 255]);
    view.root.style.width = '90px';
    await comesTo(view, 0, 90, 48);
  });

  it('follows the scroll from 0 below the viewport to 1 above it', async () => {
    const view = await show(<Meter level={({ scroll }) => scroll} />, {
      height: 80,
      style: { marginBlock: innerHeight + 10 },
    });
    onTestFinished(() => scrollTo(0, 0));
    for (const share of [0.2, 0.8]) {
      scrollBy(0, view.root.getBoundingClientRect().top - innerHeight + share * (innerHeight + 80));
      await comesTo(view, share * 255);
    }
  });

  it('sees the latest render’s values', async () => {
    const view = await show(<Meter level={() => 0.2} />);
    view.set(<Meter level={() => 0.4} />);
    await comesTo(view, 102);
  });

  it.each([
    ['callback-failed', () => JSON.parse('{')],
    ['invalid-prop', () => NaN],
  ])('reports %s once, uses the default, and recovers', async (code, fail) => {
    let isMended = false;
    const view = await show(<Meter level={({ time }) => (isMended ? 1 + time : fail())} at={[1, 0]} />);
    await frames(5);
    expect(view.errors).toMatchObject([{ code, component: 'Meter' }]);
    expect(colorOf(view)).toEqual([0, 255, 0, 255]);
    isMended = true;
    await comesTo(view, 255);
  });
});

describe('eventSource', () => {
  it('takes hover, focus and the pointer from another element, and measures across the picture', async () => {
    const card = createRef<HTMLDivElement>();
    const wrapper = ({ children }) => (
      <div ref={card} style={{ margin: 100, width: 200, height: 100 }}>
        {children}
        <button>Buy</button>
      </div>
    );
    const picture = (
      <Meter
        level={({ hover, focused }) => 0.2 * +hover + 0.4 * +focused}
        at={({ pointer }) => [pointer[0] / 2, pointer[1] / 2]}
      />
    );
    const view = await show(picture, { width: 100, height: 50, wrapper, eventSource: card });
    await view.settle();
    point('pointermove', card.current, 0.8, 0.6);
    await comesTo(view, 51, 204, 153);
    fireEvent.focusIn(card.current.querySelector('button'));
    await comesTo(view, 153);
    point('pointerleave', card.current);
    fireEvent.focusOut(card.current.querySelector('button'));
    await comesTo(view, 0);
    await expectAsleep(view);
  });
});

describe('a Motion value', () => {
  it('is drawn on its way through an animation, with no render, and then the canvas sleeps', async () => {
    const level = motionValue(0);
    const { view, renders, colors } = await watch(<Meter level={level} />);
    await animate(level, 0.8, { duration: 0.6, ease: 'linear' });
    await comesTo(view, 204);
    const reds = colors.map(([red]) => red);
    expect(reds.length).toBeGreaterThan(1);
    expect(reds).toEqual(reds.toSorted((a, b) => a - b));
    expect(renders).not.toHaveBeenCalled();
    await expectAsleep(view);
  });

  it('may be derived, and may be a colour', async () => {
    const progress = motionValue(0);
    const view = await show(<Flat fill={mapValue(progress, [0, 1], ['#ff0000', '#0000ff'])} />);
    expect(colorOf(view)).toEqual([255, 0, 0, 255]);
    progress.set(1);
    await comesTo(view, 0, 0, 255);
  });

  it('is let go when another takes its place, and on unmount', async () => {
    const [first, second] = [motionValue(0.2), motionValue(0.4)];
    const view = await show(<Meter level={first} />);
    await view.update(<Meter level={second} />);
    const reads = [vi.spyOn(first, 'get'), vi.spyOn(second, 'get')];
    await expectAsleep(view);
    first.set(1);
    await frames(3);
    expect(colorOf(view)[0]).toBe(102);
    view.unmount();
    second.set(1);
    await frames(3);
    for (const read of reads) expect(read).not.toHaveBeenCalled();
  });
});

describe('ease', () => {
  it('starts at the first value, glides to each new one with no render, and then sleeps', async () => {
    const { view, renders, colors } = await watch(<Meter level={({ hover }) => (hover ? 1 : 0.2)} ease={0.8} />);
    expect(colorOf(view)[0]).toBe(51);
    point('pointerenter', view.root);
    await comesTo(view, 255);
    const reds = colors.map(([red]) => red);
    expect(reds.some((red) => red > 51 && red < 255)).toBe(true);
    expect(reds).toEqual(reds.toSorted((a, b) => a - b));
    expect(renders).not.toHaveBeenCalled();
    await sleep(200);
    await expectAsleep(view);
  });

  it('turns back from where it is', async () => {
    const { view, colors } = await watch(<Meter level={0} ease={20} />);
    view.set(<Meter level={1} ease={20} />);
    await until(() => colorOf(view)[0] > 10);
    const [turnedAt] = colorOf(view);
    colors.length = 0;
    view.set(<Meter level={0} ease={20} />);
    await until(() => colors.length > 2);
    for (const [red] of colors) expect(red > 0 && red <= turnedAt).toBe(true);
  });

  it('fades a colour in from transparent without passing through black', async () => {
    const { view } = await watch(<Flat fill="transparent" ease={4} />);
    view.set(<Flat fill="#f00" ease={4} />);
    await until(() => colorOf(view)[3] > 40);
    expect(colorOf(view).slice(0, 3)).toEqual([255, 0, 0]);
  });

  it('jumps while the time prop sets the clock', async () => {
    const view = await show(<Meter level={0} ease={60} />, { time: 1 });
    expect(pixelAt(await view.update(<Meter level={1} ease={60} />), 0, 0)[0]).toBe(255);
  });
});

describe('a colour that depends on the page', () => {
  it.each([
    ['var(--ink)', '--ink'],
    ['currentColor', 'color'],
    ['color-mix(in srgb, var(--ink) 100%, white)', '--ink'],
  ])('%s follows a change of theme on a sleeping canvas', async (fill, property) => {
    render(<style>{`body { ${property}: #f00 } body.dark { ${property}: #00f }`}</style>);
    onTestFinished(() => document.body.classList.remove('dark'));
    const { view, renders } = await watch(<Flat fill={fill} />);
    expect(colorOf(view)).toEqual([255, 0, 0, 255]);
    for (const color of [
      [0, 0, 255],
      [255, 0, 0],
    ]) {
      await expectAsleep(view);
      document.body.classList.toggle('dark');
      await comesTo(view, ...color);
    }
    expect(renders).not.toHaveBeenCalled();
  });

  it('follows a theme that is switched with transitions turned off', async () => {
    const view = await show(<Flat fill="var(--ink, red)" />);
    await expectAsleep(view);
    render(<style>{'* { transition: none !important } body { --ink: #0f0 }'}</style>);
    await comesTo(view, 0, 255, 0);
  });
});
