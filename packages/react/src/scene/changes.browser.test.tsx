import { motionValue } from 'motion';
import type { ReactNode } from 'react';
import { BoxMesh, Camera, CircleShape, ContactShadow, DirectionalLight, Mesh, PlaneMesh, Scene } from 'undula';
import { expect, test } from 'vitest';
import { maxDifference } from '../../../../test/pixels.js';
import { draw, show, until } from '../../../../test/show.js';

const BOX = { width: 64, height: 64, time: 0 };

const fromAbove = (...members: ReactNode[]) => (
  <Scene>
    <Camera position={[1, 3, 5]} />
    {...members}
  </Scene>
);

/** Shows each in turn, with no `invalidate()`, which would draw all again. Returns the frame of each. */
async function framesOf(first: ReactNode, ...later: ReactNode[]): Promise<ImageData[]> {
  const view = await show(first, BOX);
  const frames = [await view.settle()];
  for (const content of later) {
    const before = view.draws;
    view.set(content);
    await until(() => view.draws > before);
    frames.push(view.pixels);
  }
  return frames;
}

async function expectAsFresh(first: ReactNode, ...later: ReactNode[]): Promise<void> {
  const frames = await framesOf(first, ...later);
  expect(maxDifference(frames.at(-1), await draw(later.at(-1), BOX))).toBeLessThan(3);
}

test('shadows follow the holes of a picture that changes', async () => {
  const disc = (radius: number) =>
    fromAbove(
      <PlaneMesh size={2} rotation={[-90, 0, 0]} shading="unlit">
        <CircleShape radius={radius} />
      </PlaneMesh>,
      <PlaneMesh size={5} rotation={[-90, 0, 0]} position={[0, -1, 0]} />,
      <DirectionalLight shadow />,
    );
  await expectAsFresh(disc(8), disc(30));
});

const onFloor = (props: object) => fromAbove(<BoxMesh shading="unlit" {...props} />, <ContactShadow />);

test.each([{ size: 2 }, { position: [0, -1, 0] }])('the floor under a spinning mesh follows %o', async (change) => {
  const rotation = () => [0, 10, 0];
  await expectAsFresh(onFloor({ rotation }), onFloor({ rotation, ...change }));
});

test('the floor stays under a mesh that is lifted, through a render', async () => {
  const position = motionValue([0, 0, 0]);
  const view = await show(onFloor({ position }), BOX);
  position.set([0, 0.5, 0]);
  const lifted = await view.settle();
  expect(maxDifference(await view.update(onFloor({ position, roughness: 1 })), lifted)).toBe(0);
});

const box = (key: string, x: number) => <BoxMesh key={key} shading="unlit" position={[x, 0, 0]} />;

test('the framing holds through a new order, and through new vertex colours', async () => {
  const triangle = (x: number, red: string) => (
    <Mesh key="triangle" position={[x, 0, 0]} positions={[0, 0, 0, 1, 0, 0, 0, 1, 0]} colors={[red, red, red]} />
  );
  const [, moved, ...later] = await framesOf(
    [triangle(0, 'red'), box('box', -2)],
    [triangle(-1, 'red'), box('box', -2)],
    [box('box', -2), triangle(-1, 'red')],
    [box('box', -2), triangle(-1, '#fe0000')],
  );
  for (const frame of later) expect(maxDifference(frame, moved)).toBeLessThan(3);
});

test('the framing is worked out again when the first mesh goes', async () => {
  await expectAsFresh([box('a', 0)], [box('b', -2), box('a', 5)], [box('a', 5)]);
});

test('a translucent drawing that gains depth hides by it', async () => {
  const colors = ['red', 'blue', '#0f08'].flatMap((color) => [color, color, color]);
  const layers = (x: number, gap: number) => {
    const positions = [gap, 0, -gap].flatMap((z) => [-1, -1, z, 1, -1, z, x, 1, z]);
    return fromAbove(<Mesh shading="unlit" colors={colors} positions={positions} />);
  };
  await expectAsFresh(layers(0, 0), layers(0.1, 0), layers(0, 0.3));
});
