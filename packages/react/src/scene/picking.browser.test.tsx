import {
  BlurFilter,
  BoxMesh,
  Camera,
  CircleShape,
  defineMesh,
  DirectionalLight,
  FlagMesh,
  Group,
  ImageTexture,
  PlaneMesh,
  RippleMesh,
  Scene,
  SphereMesh,
  type Hit,
} from 'undula';
import { expect, test } from 'vitest';
import { spyOn } from '../../../../test/gl-probe.js';
import { maxDifference, pixelAt, seededRandom, urlOf } from '../../../../test/pixels.js';
import { heightAt, project, uvMap, uvOf, type Wave } from '../../../../test/ripple.js';
import { gap, mouseAt } from '../../../../test/scenes.js';
import { draw, show, until } from '../../../../test/show.js';

const BOX = { width: 128, height: 96 };
const WAVE: Wave = { amplitude: 0.08, frequency: 4, speed: 3, decay: 0.3, origin: [0.4, 0.55] };
const SHEET = { size: [1.5, 1.5], tilt: -45, fov: 42.97 } as const;
const TIME = 0.7;
const coordinates = <ImageTexture src={urlOf(uvMap())} fit="fill" />;
const front = <Camera orthographic position={[0, 0, 5]} span={3} />;

/** Shows what `picture` makes of a click handler, and returns a function that clicks and gives the hit. */
async function clickable(picture: (onClick: (hit: Hit) => void) => React.ReactNode) {
  const hits: Hit[] = [];
  const view = await show(
    picture((hit) => hits.push(hit)),
    { ...BOX, time: TIME },
  );
  async function click(x: number, y: number) {
    mouseAt(view.root, 'click', x, y);
    await until(() => hits.length);
    return hits.pop();
  }
  return { view, click };
}

test.each([
  ['alone', null],
  ['among other meshes', <BoxMesh position={[0, 0, -50]} />],
])(
  'a click on a tilted ripple, %s, gives the uv that is drawn there and the normal of the formula',
  async (_, other) => {
    const { view, click } = await clickable((onClick) => (
      <Scene>
        <Camera position={[0, 0, 2]} fov={42.97} />
        {other}
        <RippleMesh
          {...WAVE}
          size={SHEET.size}
          rotation={[SHEET.tilt, 0, 0]}
          lighting={0}
          segments={200}
          onClick={onClick}
        >
          {coordinates}
        </RippleMesh>
      </Scene>
    ));
    const random = seededRandom(3);
    for (let count = 0; count < 10; count++) {
      const [x, y] = [30 + Math.floor(68 * random()), 30 + Math.floor(45 * random())];
      const { uv, normal } = await click(x, y);
      const landed = project(WAVE, TIME, SHEET, view.pixels, uv);
      expect(Math.hypot(landed.x - x, landed.y - y)).toBeLessThan(0.3);
      const around = [
        [-1, -1],
        [0, -1],
        [-1, 0],
        [0, 0],
      ].map(([right, down]) => uvOf(pixelAt(view.pixels, x + right, y + down)));
      for (const axis of [0, 1]) {
        expect(uv[axis]).toBeGreaterThan(Math.min(...around.map((point) => point[axis])) - 1 / 256);
        expect(uv[axis]).toBeLessThan(Math.max(...around.map((point) => point[axis])) + 1 / 256);
      }

      const rise = (du: number, dv: number) =>
        (heightAt(WAVE, TIME, SHEET.size, [uv[0] + du, uv[1] + dv]) -
          heightAt(WAVE, TIME, SHEET.size, [uv[0] - du, uv[1] - dv])) /
        3e-5;
      const [nx, ny] = [-rise(1e-5, 0), rise(0, 1e-5)];
      const tilted = [nx, (ny + 1) * Math.SQRT1_2, (1 - ny) * Math.SQRT1_2];
      expect(
        gap(
          normal,
          tilted.map((part) => part / Math.hypot(...tilted)),
        ),
      ).toBeLessThan(0.02);
    }
  },
);

test('a ripple that covers the canvas is the same picture with a click handler, and takes clicks', async () => {
  const { view, click } = await clickable((onClick) => (
    <RippleMesh {...WAVE} onClick={onClick}>
      {coordinates}
    </RippleMesh>
  ));
  expect(
    maxDifference(view.pixels, await draw(<RippleMesh {...WAVE}>{coordinates}</RippleMesh>, { ...BOX, time: TIME })),
  ).toBe(0);
  const landed = project(
    WAVE,
    TIME,
    { size: [2, 1.5], tilt: 0, fov: (360 / Math.PI) * Math.atan(0.375) },
    view.pixels,
    (await click(100, 20)).uv,
  );
  expect(gap([landed.x, landed.y], [100, 20])).toBeLessThan(0.5);
});

test('a click on a flag gives the uv that is drawn there', async () => {
  const { view, click } = await clickable((onClick) => (
    <FlagMesh shading="unlit" onClick={onClick}>
      {coordinates}
    </FlagMesh>
  ));
  expect(gap((await click(90, 50)).uv, uvOf(pixelAt(view.pixels, 90, 50)))).toBeLessThan(0.02);
});

test('the nearest mesh is hit and tells its group, and one that takes no pointer is passed', async () => {
  const { click } = await clickable((onClick) => (
    <Group onClick={onClick}>
      {front}
      <SphereMesh name="ball" position={[1, 0, 1]} segments={96} />
      <BoxMesh name="left" position={[-1, 0, 0]} />
      <BoxMesh name="right" position={[1, 0, 0]} />
      <PlaneMesh size={4} position={[0, 0, 3]} opacity={0.5} pointerEvents="none" />
    </Group>
  ));
  const ball = await click(104, 48);
  expect(ball.name).toBe('ball');
  expect(gap([...ball.point, ...ball.normal], [1.25, 0, 1 + Math.sqrt(3) / 4, 0.5, 0, Math.sqrt(3) / 2])).toBeLessThan(
    0.01,
  );
  expect((await click(110, 34)).name).toBe('right');
  const left = await click(24, 40);
  expect([left.name, gap(left.uv, [0.25, 0.25]) < 0.01]).toEqual(['left', true]);
});

test('enter and leave follow a mesh that moves under a still pointer, and no read waits for the GPU', async () => {
  const reads: unknown[] = [];
  spyOn(WebGL2RenderingContext.prototype, 'readPixels', (_, args) => reads.push(typeof args[6]));
  const events: string[] = [];
  const box = (x: number) => (
    <Scene>
      {front}
      <BoxMesh
        position={[x, 0, 0]}
        onPointerEnter={() => events.push('enter')}
        onPointerLeave={() => events.push('leave')}
      />
    </Scene>
  );
  const view = await show(box(0), BOX);
  mouseAt(view.root, 'pointermove', 64, 48);
  await expect.poll(() => events).toEqual(['enter']);
  view.set(box(1.2));
  await expect.poll(() => events).toEqual(['enter', 'leave']);
  expect(new Set(reads)).toEqual(new Set(['number']));
});

test('a mesh made from one function has the normals, shadow and hits of the surface that it describes', async () => {
  const RampMesh = defineMesh({
    name: 'RampMesh',
    props: { lift: { type: 'number', default: 0 }, lighting: { type: 'number', default: 1 } },
    helpers: 'vec2 turned(float x) { return x * vec2(0.8, 0.6); }',
    displace: 'return vec3(turned(position.x), position.y).xzy + vec3(0, 0, lift);',
    reach: ({ lift }) => lift + 0.3,
  });
  const scene = (mesh) => (
    <Scene>
      {front}
      <DirectionalLight shadow softness={0} position={[-1, 0, 1]} />
      <PlaneMesh size={3} />
      {mesh}
    </Scene>
  );
  const { view, click } = await clickable((onClick) =>
    scene(<RampMesh size={[1, 1]} lift={0.8} color="orange" onClick={onClick} />),
  );
  const plane = <PlaneMesh position={[0, 0, 0.8]} rotation={[0, -36.87, 0]} color="orange" />;
  const expected = await draw(scene(plane), BOX);
  for (const x of [30, 64, 90]) expect(gap(pixelAt(view.pixels, x, 48), pixelAt(expected, x, 48))).toBeLessThan(3);
  expect(pixelAt(view.pixels, 90, 48)[0]).toBe(0);
  const { point, normal } = await click(64, 48);
  expect(gap([...point, ...normal], [0, 0, 0.8, -0.6, 0, 0.8])).toBeLessThan(0.01);
});

test('a mistake in a displacement is reported by its line, and the rest of the scene is drawn', async () => {
  const BadMesh = defineMesh({ name: 'BadMesh', displace: 'float z = 0.0;\nreturn vec3(position.xy, zz);' });
  const view = await show(
    <Scene>
      {front}
      <BadMesh />
      <BoxMesh shading="unlit" color="red" />
    </Scene>,
    BOX,
  );
  expect(view.errors).toMatchObject([
    { code: 'shader-failed', component: 'BadMesh', message: expect.stringContaining('line 2 ') },
  ]);
  expect(pixelAt(await view.settle(), 64, 48)).toEqual([255, 0, 0, 255]);
});

test('the holes of a drawn picture let the pointer through, under filters of several passes too', async () => {
  const { click } = await clickable((onClick) => (
    <BlurFilter radius={1}>
      <BlurFilter radius={2}>
        <Scene>
          {front}
          <PlaneMesh name="wall" size={3} shading="unlit" onClick={onClick} />
          <PlaneMesh name="disc" size={3} shading="unlit" position={[0, 0, 1]} onClick={onClick}>
            <CircleShape radius={20} />
          </PlaneMesh>
        </Scene>
      </BlurFilter>
    </BlurFilter>
  ));
  expect([(await click(64, 48)).name, (await click(24, 48)).name]).toEqual(['disc', 'wall']);
});
