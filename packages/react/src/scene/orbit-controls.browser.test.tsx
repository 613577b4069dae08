import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { BoxMesh, Camera, OrbitControls, Scene, type OrbitHandle } from 'undula';
import { expect, test } from 'vitest';
import { drawsOver } from '../../../../test/activity.js';
import { maxDifference } from '../../../../test/pixels.js';
import { gap, mouseAt } from '../../../../test/scenes.js';
import { draw, mount, show, until } from '../../../../test/show.js';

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
  expect(state).toEqual({ azimuth: 90, elevation: 30, zoom: 1, offset: [0, 0, 0] });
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
  expect(state).toMatchObject({ azimuth: 0, elevation: 0, zoom: 2 });
});

test.each([
  ['wheel', false, true],
  ['none', true, false],
])('with zoomGesture %s, a wheel with Control %s zooms: %s', async (zoomGesture, ctrlKey, zooms) => {
  const { view, state } = await orbiting({ zoomGesture });
  const event = new WheelEvent('wheel', { deltaY: -20, ctrlKey, bubbles: true, cancelable: true });
  view.root.children[1].dispatchEvent(event);
  expect([event.defaultPrevented, state.zoom > 1]).toEqual([zooms, zooms]);
});

test('the keyboard reaches it by name, turns it within its limits, and resets it', async () => {
  const { view, state } = await orbiting({ maxElevation: 20 });
  await userEvent.tab();
  expect(document.activeElement).toBe(screen.getByRole('application', { name: /arrow keys/i }));
  await userEvent.keyboard('{ArrowLeft}{ArrowDown}{ArrowDown}+');
  expect(state).toEqual({ azimuth: 15, elevation: 20, zoom: 1.2, offset: [0, 0, 0] });
  await userEvent.keyboard('{Home}');
  expect(state).toEqual({ azimuth: 0, elevation: 0, zoom: 1, offset: [0, 0, 0] });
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

test.each([
  ['Shift', { buttons: 1, shiftKey: true }],
  ['the right button', { button: 2, buttons: 2 }],
])('a drag with %s carries the scene along under the pointer', async (_, init) => {
  const { view, rest, state } = await orbiting();
  mouseAt(view.root, 'pointerdown', 40, 40, init);
  mouseAt(view.root, 'pointermove', 56, 48, init);
  mouseAt(view.root, 'pointerup', 56, 48);
  await rest();
  // The picture is 3 units tall at the target.
  expect(gap(state.offset, [-0.6, 0.3, 0])).toBeLessThan(1e-6);
  const slid = (
    <Scene>
      <Camera position={[-0.6, 0.3, 4]} target={[-0.6, 0.3, 0]} />
      <BoxMesh size={[1.5, 1, 0.5]} />
    </Scene>
  );
  expect(maxDifference(view.pixels, await draw(slid, BOX))).toBeLessThan(70);
});

test('two fingers and Shift with an arrow slide it, never out of the scene, and only with pan', async () => {
  const { view, state, handle } = await orbiting();
  const touch = (type: string, pointerId: number, y: number) =>
    mouseAt(view.root, type, 10 * pointerId, y, { pointerId, pointerType: 'touch' });
  for (const [type, y] of [
    ['pointerdown', 30],
    ['pointermove', 38],
    ['pointerup', 38],
  ] as const) {
    for (const pointerId of [2, 7]) touch(type, pointerId, y);
  }
  expect(gap([...state.offset, state.zoom], [0, 0.3, 0, 1])).toBeLessThan(1e-6);
  handle.reset();
  await userEvent.keyboard(`{Shift>}${'{ArrowLeft}'.repeat(6)}{/Shift}`);
  expect(gap(state.offset, [Math.hypot(0.75, 0.5, 0.25), 0, 0])).toBeLessThan(1e-6);
  handle.reset();
  await view.update(scene(<OrbitControls pan={false} />));
  await userEvent.keyboard('{Shift>}{ArrowLeft}{/Shift}');
  expect(state).toMatchObject({ azimuth: 15, offset: [0, 0, 0] });
});

test('from straight above, it turns the picture', async () => {
  const turned = await draw(scene(<OrbitControls autoRotate={90} />, [0, 4, 0]), { ...BOX, time: 1 });
  expect(maxDifference(turned, await draw(scene(null, [-0.001, 4, 0]), BOX))).toBeLessThan(70);
});

test('its limits hold for a move before the first frame, and when they change', async () => {
  const ref = createRef<OrbitHandle>();
  const controls = (maxZoom: number) =>
    scene(<OrbitControls ref={ref} damping={0} maxElevation={60} maxZoom={maxZoom} />, [0, 3, 3]);
  const view = mount(controls(3), BOX);
  ref.current.moveTo({ elevation: 40, zoom: 3 });
  await view.settle();
  const drawn = await view.update(controls(Math.SQRT2));
  expect(gap([ref.current.state.elevation, ref.current.state.zoom], [15, Math.SQRT2])).toBeLessThan(1e-6);
  expect(maxDifference(drawn, await draw(scene(null, [0, 1.5 * Math.sqrt(3), 1.5]), BOX))).toBeLessThan(70);
});
