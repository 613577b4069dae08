import { createRef, type ReactNode } from 'react';
import { Camera, ImageTexture, PixelTexture, PlaneMesh, Scene, type PixelHandle } from 'undula';
import { expect, test } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { makePixels, pixelAt, urlOf } from '../../../../test/pixels.js';
import { show } from '../../../../test/show.js';

const BOX = { width: 64, height: 64 };

/** A plane that fills the canvas. */
const wearing = (picture: ReactNode) => (
  <Scene>
    <Camera orthographic position={[0, 0, 5]} span={2} />
    <PlaneMesh size={2} shading="unlit">
      {picture}
    </PlaneMesh>
  </Scene>
);

test.each([32, 48])('a bare image %i wide is worn as it is, with no pass of its own', async (width) => {
  const view = await show(wearing(<ImageTexture src={urlOf(makePixels(width, 32, () => [200, 0, 0]))} />), BOX);
  await view.settle();
  const probe = probeGl();
  const before = view.draws;
  expect(pixelAt(await view.settle(), 32, 32)).toEqual([200, 0, 0, 255]);
  expect(probe.draws).toBe(view.draws - before);
});

test.each([2, 4])('unsmoothed pixels, %i across, stay squares on a mesh', async (width) => {
  const ref = createRef<PixelHandle>();
  const view = await show(wearing(<PixelTexture ref={ref} width={width} height={2} smoothing={false} />), BOX);
  ref.current.fillRect(0, 0, width, 2, 'black');
  ref.current.fillRect(width / 2, 0, width / 2, 2, 'white');
  const pixels = await view.settle();
  expect([29, 34].map((x) => pixelAt(pixels, x, 32)[0])).toEqual([0, 255]);
});
