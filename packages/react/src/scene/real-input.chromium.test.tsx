import { screen } from '@testing-library/react';
import { BoxMesh, Camera, Hotspot, OrbitControls, Scene, type Hit } from 'undula';
import { expect, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { gap } from '../../../../test/scenes.js';
import { frames, show, until } from '../../../../test/show.js';

const BOX = { width: 240, height: 200 };
const send = (method: string, settings: object) => cdp().send(`Input.${method}` as any, settings);

async function swipeUp() {
  await send('dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 100, y: 180 }] });
  for (let y = 160; y > 40; y -= 20)
    await send('dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 100, y }] });
  await send('dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.each([
  ['the wheel', () => send('dispatchMouseEvent', { type: 'mouseWheel', x: 100, y: 150, deltaX: 0, deltaY: 80 })],
  ['an upright swipe', swipeUp],
])('%s over orbit controls scrolls the page', async (_, gesture) => {
  const wrapper = ({ children }) => (
    <div style={{ height: 300, overflow: 'auto' }}>
      {children}
      <div style={{ height: 2000 }} />
    </div>
  );
  const { root } = await show(
    <Scene>
      <BoxMesh />
      <OrbitControls />
    </Scene>,
    { ...BOX, wrapper },
  );
  await frames(3);
  await gesture();
  await expect.poll(() => root.parentElement.scrollTop).toBeGreaterThan(30);
});

test('under a CSS 3D transform, a click lands on the point that a hotspot marks', async () => {
  const hits: Hit[] = [];
  const scene = (extra) => (
    <Scene>
      <Camera position={[0, 0, 3]} />
      <BoxMesh onClick={(hit) => hits.push(hit)} />
      {extra}
    </Scene>
  );
  const style = { margin: 60, transform: 'perspective(400px) rotateY(35deg) rotateZ(20deg)' };
  const view = await show(
    scene(
      <Hotspot position={[0.3, -0.2, 0.5]}>
        <b role="note" />
      </Hotspot>,
    ),
    { ...BOX, style },
  );
  const { x, y } = (await screen.findByRole('note')).parentElement.getBoundingClientRect();
  await view.update(scene(null));
  for (const type of ['mousePressed', 'mouseReleased'])
    await send('dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
  await until(() => hits.length);
  expect(gap(hits[0].point, [0.3, -0.2, 0.5])).toBeLessThan(0.025);
});
