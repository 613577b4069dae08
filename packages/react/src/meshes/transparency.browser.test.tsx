import type { ReactNode } from 'react';
import { Camera, ColorTexture, ContactShadow, ImageTexture, Mesh, PlaneMesh, Scene, SphereMesh } from 'undula';
import { expect, test } from 'vitest';
import { makePixels, pixelAt, urlOf } from '../../../../test/pixels.js';
import { centreOf, gap } from '../../../../test/scenes.js';
import { draw, show, until } from '../../../../test/show.js';

const BOX = { width: 64, height: 64 };
const RED = [255, 0, 0, 255];
const HALF_RED = [255, 0, 0, 128];

const scene = (meshes: ReactNode, span = 2) => (
  <Scene>
    <Camera orthographic position={[0, 0, 5]} span={span} />
    {meshes}
  </Scene>
);
const pane = (z: number, props: object) => (
  <PlaneMesh key={z} size={2} shading="unlit" position={[0, 0, z]} {...props} />
);

test('glass shows through the faint part of a picture, and not through its solid part', async () => {
  const children = <ImageTexture src={urlOf(makePixels(32, 32, (x) => (x < 24 ? RED : HALF_RED)))} />;
  const drawn = await draw(scene([pane(1, { children }), pane(0, { color: 'blue', opacity: 0.5 })]), BOX);
  expect(pixelAt(drawn, 16, 32)).toEqual(RED);
  expect(gap(pixelAt(drawn, 56, 32), [170, 0, 85, 192])).toBeLessThan(3);
});

test('a contact shadow shows through a faint picture', async () => {
  const floor = (extra?: ReactNode) => (
    <Scene>
      <Camera orthographic position={[0, 5, 5]} target={[0, -0.5, 0.3]} span={0.2} />
      <SphereMesh radius={0.3} position={[0, -0.2, 0]} />
      <ContactShadow y={-0.5} />
      {extra}
    </Scene>
  );
  const shadow = centreOf(await draw(floor(), BOX))[3];
  const veil = pane(1, { castShadow: false, children: <ColorTexture color="#ff000080" /> });
  expect(shadow).toBeGreaterThan(20);
  expect(gap([centreOf(await draw(floor(veil), BOX))[3]], [128 + shadow / 2])).toBeLessThan(3);
});

test('the solid parts of one translucent mesh hide each other by depth', async () => {
  const triangle = (z: number) => [-1, -1, z, 1, -1, z, 0, 1, z];
  const colors = ['red', 'blue', '#0f08'].flatMap((color) => [color, color, color]);
  const mesh = <Mesh shading="unlit" positions={[1, 0, -1].flatMap(triangle)} colors={colors} />;
  expect(centreOf(await draw(scene(mesh), BOX))).toEqual(RED);
});

test('a pinhole in a large image is a hole', async () => {
  const src = urlOf(makePixels(512, 512, (x, y) => (x === 256 && y === 256 ? [0, 0, 0, 0] : RED)));
  const plane = pane(0, { position: [-1 / 512, 1 / 512, 0], children: <ImageTexture src={src} /> });
  expect(centreOf(await draw(scene(plane, 0.05), { width: 320, height: 320 }))[3]).toBeLessThan(200);
});

// prettier-ignore
const RED_THEN_CLEAR = Uint8Array.of(
  ...new TextEncoder().encode('GIF89a'), 1, 0, 1, 0, 0x80, 0, 0, 255, 0, 0, 0, 0, 0,
  ...[0x44, 0x4c].flatMap((pixel) => [
    0x21, 0xf9, 4, 9, 20, 0, 1, 0, 0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, pixel, 1, 0,
  ]),
  0x3b,
);

test.runIf('ImageDecoder' in window)('an animation that starts opaque may turn clear', async () => {
  const view = await show(scene(pane(0, { children: <ImageTexture src={new Blob([RED_THEN_CLEAR])} /> })), BOX);
  await until(() => centreOf(view.pixels)[0] === 0);
  expect(centreOf(view.pixels)[3]).toBe(0);
});
