import { AmbientLight, BoxMesh, ColorTexture, RippleMesh } from 'undula';
import { expect, test } from 'vitest';
import { maxDifference } from '../../../../test/pixels.js';
import { draw } from '../../../../test/show.js';

const ripple = (
  <RippleMesh amplitude={0.2} roughness={0.6} lighting={1}>
    <ColorTexture color="blue" />
  </RippleMesh>
);

test.each([0, 0.7])('a ripple with a material covers its canvas at time %d', async (time) => {
  const { data } = await draw(ripple, { time });
  expect(Math.min(...data.filter((_, at) => at % 4 === 3))).toBe(255);
});

test('it takes the lights beside it, and is a backdrop to the meshes', async () => {
  const dark = await draw(
    <>
      {ripple}
      <AmbientLight intensity={0} />
    </>,
  );
  expect(Math.max(...dark.data.filter((_, at) => at % 4 === 2))).toBe(0);

  const box = <BoxMesh color="red" shading="unlit" />;
  const [alone, backdrop, both] = [
    await draw(box),
    await draw(ripple),
    await draw(
      <>
        {ripple}
        {box}
      </>,
    ),
  ];
  backdrop.data.forEach((level, at) => {
    if (at % 4 < 3) backdrop.data[at] = level + ((alone.data[at] - level) * alone.data[at | 3]) / 255;
  });
  expect(maxDifference(both, backdrop)).toBeLessThan(3);
});
