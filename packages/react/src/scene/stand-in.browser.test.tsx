import { ColorTexture, Scene, SphereMesh } from 'undula';
import { expect, test } from 'vitest';
import { show } from '../../../../test/show.js';

const crowd = (count: number) => (
  <Scene>
    {Array.from({ length: count }, (_, key) => (
      <SphereMesh key={key}>
        <ColorTexture color="red" />
      </SphereMesh>
    ))}
  </Scene>
);

test('the stand-in of a crowd paints only its top twins', async () => {
  const view = await show(crowd(40));
  const painted = () =>
    [...view.root.querySelectorAll('[data-undula=SphereMesh]')].map((twin) => +getComputedStyle(twin).opacity).join('');
  expect(painted()).toBe('0'.repeat(24) + '1'.repeat(16));
  await view.update(crowd(3));
  expect(painted()).toBe('111');
});
