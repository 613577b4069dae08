import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { BoxMesh, Camera, Group, Hotspot, OrbitControls, Scene, type OrbitHandle } from 'undula';
import { expect, test } from 'vitest';
import { drawsOver } from '../../../../test/activity.js';
import { maxDifference } from '../../../../test/pixels.js';
import { gap, mouseAt } from '../../../../test/scenes.js';
import { draw, show, until } from '../../../../test/show.js';

const BOX = { width: 96, height: 80 };
const scene = (extra, position: [number, number, number] = [0, 0, 4]) => (
  <Scene>
    <Camera position={position} />
    <BoxMesh size={[1.5, 1, 0.5]} />
    {extra}
  </Scene>
);

async function orbiting(props = {}, options = {}) {
  const ref = createRef<OrbitHandle>();
  const view = await show(scene(<OrbitControls ref={ref} damping={0.05} {...props} />), { ...BOX, ...options });
  const rest = () => until(async () => (await drawsOver(view)) === 0);
  return { view, rest, state: ref.current.state, handle: ref.current };
}

test('a drag glides to the view of a camera that stands there, ends outside, and the canvas sleeps', async () => {
  const { view, rest, state } = await orbiting();
  mouseAt(view.root, 'pointerdown', 50, 40, { buttons: 1 });
  mouseAt(view.root, 'pointermove', 20, 50, { buttons: 1 });
  document.body.dispatchEvent(new PointerEvent('pointerup', { bubbles: true, pointerType: 'mouse' }));
  mouseAt(view.root, 'pointermove', 0, 0, { buttons: 1 });
  await rest();
  expect(state).toEqual({ azimuth: 90, elevation: 30, zoom: 1 });
  expect(maxDifference(view.pixels, await draw(scene(null, [Math.sqrt(12), 2, 0]), BOX))).toBeLessThan(70);
});

test('the wheel and an upright swipe are left to the page, and a pinch zooms within its limits', async () => {
  const { view, state } = await orbiting({ maxZoom: 2 });
  const wheel = (init: object) =>
    !view.root.children[1].dispatchEvent(
      new WheelEvent('wheel', { deltaY: -20, bubbles: true, cancelable: true, ...init }),
    );
  expect([wheel({}), state.zoom]).toEqual([false, 1]);
  expect([wheel({ ctrlKey: true }), state.zoom > 1]).toEqual([true, true]);
  expect(getComputedStyle(view.root).touchAction).toBe('pan-y');
  for (const pointerId of [5, 6])
    mouseAt(view.root, 'pointerdown', 8 * pointerId, 40, { pointerId, pointerType: 'touch' });
  mouseAt(view.root, 'pointermove', 90, 40, { pointerId: 6, pointerType: 'touch' });
  expect(state).toEqual({ azimuth: 0, elevation: 0, zoom: 2 });
});

test('the keyboard reaches it by name, turns it within its limits, and resets it', async () => {
  const { view, state } = await orbiting({ maxElevation: 20 });
  await userEvent.tab();
  expect(document.activeElement).toBe(screen.getByRole('application', { name: /arrow keys/i }));
  await userEvent.keyboard('{ArrowLeft}{ArrowDown}{ArrowDown}+');
  expect(state).toEqual({ azimuth: 15, elevation: 20, zoom: 1.2 });
  await userEvent.keyboard('{Home}');
  expect(state).toEqual({ azimuth: 0, elevation: 0, zoom: 1 });
  view.set(scene(null));
  expect([screen.queryByRole('application'), view.root.style.touchAction]).toEqual([null, '']);
});

test('it turns by itself with the clock', async () => {
  const turned = await draw(scene(<OrbitControls autoRotate={45} />), { ...BOX, time: 2 });
  expect(maxDifference(turned, await draw(scene(null, [-4, 0, 0]), BOX))).toBeLessThan(70);
  const { view, rest } = await orbiting({ autoRotate: true });
  await until(() => view.draws > 3);
  view.set(scene(<OrbitControls autoRotate />), { paused: true });
  await rest();
});

test('a hotspot stays on its point, takes clicks, and hides while its side is turned away', async () => {
  const ref = createRef<OrbitHandle>();
  let clicks = 0;
  const view = await show(
    <Scene>
      <Camera orthographic position={[0, 0, 4]} span={2} />
      <OrbitControls ref={ref} damping={0} />
      <BoxMesh />
      <Group position={[0.5, 0, 0]}>
        <Hotspot position={[0, 0.25, 0.5]} normal={[0, 0, 1]}>
          <button onClick={() => clicks++}>Lid</button>
        </Hotspot>
      </Group>
    </Scene>,
    BOX,
  );
  const button = await screen.findByRole('button', { name: 'Lid' });
  const place = () => {
    const [own, root] = [button.parentElement.getBoundingClientRect(), view.root.getBoundingClientRect()];
    return [own.x + own.width / 2 - root.x, own.y + own.height / 2 - root.y];
  };
  expect(gap(place(), [68, 30])).toBeLessThan(1);
  await userEvent.click(button);
  expect(clicks).toBe(1);
  ref.current.moveTo({ azimuth: 45 });
  await until(() => gap(place(), [48, 30]) < 1);
  ref.current.moveTo({ azimuth: 180 });
  await until(() => !screen.queryByRole('button'));
});
