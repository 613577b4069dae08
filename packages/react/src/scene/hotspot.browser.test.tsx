import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { BlurFilter, BoxMesh, Camera, Group, Hotspot, OrbitControls, Scene, type OrbitHandle } from 'undula';
import { expect, test } from 'vitest';
import { gap } from '../../../../test/scenes.js';
import { show, sleep, until } from '../../../../test/show.js';

const BOX = { width: 96, height: 80 };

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

test('a mesh in front hides the hotspots on a surface, and leaves a label at the middle of a mesh', async () => {
  const scene = (extra) => (
    <Scene>
      <Camera position={[0, 0, 4]} />
      <BoxMesh />
      {extra}
      <Hotspot position={[0, 0, 0.49]} normal={[0, 0, 1]}>
        <button>Surface</button>
      </Hotspot>
      <Hotspot position={[0, 0, 0.5]} normal={[0, 0, 1]} occlude={false}>
        <button>Always</button>
      </Hotspot>
      <Hotspot>
        <button>Middle</button>
      </Hotspot>
      <Hotspot position={[0, 0, -1]} occlude>
        <button>Behind</button>
      </Hotspot>
      <Hotspot position={[-20, 0, -50]} occlude>
        <button>Far</button>
      </Hotspot>
    </Scene>
  );
  const view = await show(scene(null), BOX);
  async function shows(...names: string[]) {
    const shown = () => screen.queryAllByRole('button').map((button) => button.textContent);
    await expect.poll(shown, { timeout: 10_000 }).toEqual(names);
    // Longer than the fade.
    await sleep(300);
    expect(shown()).toEqual(names);
  }
  const wall = (opacity = 1) => <BoxMesh size={0.4} position={[0, 0, 1.5]} opacity={opacity} />;
  await shows('Surface', 'Always', 'Middle', 'Far');
  view.set(scene(wall()));
  await shows('Always', 'Middle', 'Far');
  view.set(scene(wall(0.3)));
  await shows('Surface', 'Always', 'Middle', 'Far');
  view.set(scene(<BlurFilter radius={1}>{wall()}</BlurFilter>));
  await shows('Always', 'Middle', 'Far');
  expect(view.errors).toEqual([]);
});

test('a hotspot goes with the last mesh', async () => {
  const scene = (mesh) => (
    <Scene>
      {mesh}
      <Hotspot>
        <button>Lid</button>
      </Hotspot>
    </Scene>
  );
  const view = await show(scene(<BoxMesh />), BOX);
  await screen.findByRole('button');
  view.set(scene(null));
  await until(() => !screen.queryByRole('button'));
});

test('the normal of a hotspot stays square to a surface that its group stretches or mirrors', async () => {
  // Four times as wide, a slope of 45° is one of 14°, which still faces an eye 45° to its other side.
  const slope = (name: string, stretch: number) => (
    <Group scale={[stretch, 1, 1]}>
      <Hotspot normal={[Math.sign(stretch), 0, 1]} occlude={false}>
        <button>{name}</button>
      </Hotspot>
    </Group>
  );
  await show(
    <Scene>
      <Camera position={[-3, 0, 3]} />
      <BoxMesh />
      {slope('Wide', 4)}
      {slope('Mirrored', -4)}
      {slope('Steep', 0.25)}
    </Scene>,
    BOX,
  );
  await screen.findByRole('button', { name: 'Wide' });
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(['Wide', 'Mirrored']);
});
