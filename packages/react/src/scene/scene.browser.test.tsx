import {
  BloomFilter,
  BoxMesh,
  Camera,
  ColorTexture,
  ContactShadow,
  defineMesh,
  DirectionalLight,
  Environment,
  GradientTexture,
  ImageTexture,
  InvertFilter,
  Layer,
  PlaneMesh,
  PointLight,
  RippleMesh,
  Scene,
  SphereMesh,
  TorusMesh,
  VideoTexture,
} from 'undula';
import { expect, test } from 'vitest';
import { probeGl, spyOn } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, psnr, urlOf } from '../../../../test/pixels.js';
import { centreOf, coveredArea, gap } from '../../../../test/scenes.js';
import { draw, show, sleep, until } from '../../../../test/show.js';

const BOX = { width: 64, height: 64 };
const front = <Camera orthographic position={[0, 0, 5]} span={2} />;
const square = (color: string, x: number, z: number) => (
  <PlaneMesh shading="unlit" color={color} position={[x, 0, z]} />
);
const row = (drawn) => [4, 20, 32, 44].map((x) => pixelAt(drawn, x, 32).slice(0, 3).join());

const furnished = (
  <Scene>
    <Environment background>
      <GradientTexture />
    </Environment>
    <DirectionalLight shadow />
    <SphereMesh metalness={1} roughness={0.3} position={[0.6, 0, 0]} />
    <BoxMesh position={[-0.6, 0, 0]}>
      <GradientTexture angle={0} />
    </BoxMesh>
    <ContactShadow />
  </Scene>
);

test('other pictures stack with the meshes, and a childless filter acts on them all at their true depths', async () => {
  const members = (
    <>
      {front}
      <ColorTexture color="blue" />
      {square('red', -0.2, 1)}
      {square('lime', 0.2, 0)}
    </>
  );
  expect(row(await draw(<Scene>{members}</Scene>, BOX))).toEqual(['0,0,255', '255,0,0', '255,0,0', '0,255,0']);
  expect(
    row(
      await draw(
        <Scene>
          {members}
          <InvertFilter />
        </Scene>,
        BOX,
      ),
    ),
  ).toEqual(['255,255,0', '0,255,255', '0,255,255', '255,0,255']);
});

test('a filter around one mesh keeps the camera, and a scene can be a mask', async () => {
  const filtered = await draw(
    <Scene>
      {front}
      {square('red', -0.2, 1)}
      <InvertFilter>{square('lime', 0.2, 0)}</InvertFilter>
    </Scene>,
    BOX,
  );
  expect(row(filtered)).toEqual(['0,0,0', '255,0,0', '255,0,255', '255,0,255']);
  const masked = await draw(
    <Layer
      mask={
        <Scene>
          {front}
          {square('red', 0, 0)}
        </Scene>
      }
    >
      <ColorTexture color="blue" />
    </Layer>,
    BOX,
  );
  expect([coveredArea(masked), centreOf(masked)]).toEqual([32 * 32, [0, 0, 255, 255]]);
});

test('two scenes in one canvas keep their own cameras and depths', async () => {
  const wide = <Camera orthographic position={[0, 0, 5]} span={8} />;
  const drawn = await draw(
    <>
      <Scene>
        {front}
        {square('red', 0, 1)}
      </Scene>
      <Scene>
        {wide}
        {square('lime', 0, 0)}
      </Scene>
    </>,
    BOX,
  );
  expect(row(drawn)).toEqual(['0,0,0', '255,0,0', '0,255,0', '255,0,0']);
});

test('a snapshot is the picture on the screen, at any size, and leaves the screen as it was', async () => {
  const view = await show(furnished, BOX);
  const shown = await view.settle();
  expect(psnr(await view.handle.readPixels({ width: 64 }), shown)).toBeGreaterThan(40);
  expect(psnr(await view.handle.readPixels({ width: 128 }), await draw(furnished, { ...BOX, dpr: 2 }))).toBeGreaterThan(
    35,
  );
  // Samples may be averaged with another rounding once their buffer has grown.
  expect(maxDifference(await view.settle(), shown)).toBeLessThanOrEqual(1);
  expect(view.errors).toEqual([]);
});

test('shadows and an environment come back after a lost context, on a context that another scene shares', async () => {
  let gl: WebGL2RenderingContext;
  spyOn(WebGL2RenderingContext.prototype, 'blitFramebuffer', (_, __, context) => (gl = context));
  const view = await show(furnished, BOX);
  const first = await view.settle();
  const other = await show(<TorusMesh wireframe />, { width: 90, height: 40 });
  expect(maxDifference(await view.settle(), first)).toBeLessThanOrEqual(1);
  const loser = gl.getExtension('WEBGL_lose_context');
  loser.loseContext();
  await until(() => view.root.dataset.state === 'fallback');
  await sleep(50);
  loser.restoreContext();
  await until(() => view.root.dataset.state === 'ready');
  expect(maxDifference(await view.settle(), first)).toBeLessThanOrEqual(1);
  expect([coveredArea(await other.settle()) > 100, gl.getError()]).toEqual([true, 0]);
});

test('a mesh that comes to stand beside a lone ripple takes it from one plain draw and back', async () => {
  let resolves = 0;
  spyOn(WebGL2RenderingContext.prototype, 'blitFramebuffer', () => resolves++);
  const scene = (other) => (
    <Scene>
      <RippleMesh size={[1, 1]} rotation={[-50, 0, 0]} /> {other}
    </Scene>
  );
  const view = await show(scene(null), { ...BOX, time: 0 });
  const alone = await view.settle();
  await view.update(scene(<PointLight position={[0, 1, 1]} />));
  await until(() => resolves);
  expect(coveredArea(view.pixels) / coveredArea(alone)).toBeCloseTo(1, 1);
  await view.update(scene(null));
  const probe = probeGl();
  const before = view.draws;
  resolves = 0;
  expect(maxDifference(await view.settle(), alone)).toBe(0);
  expect([probe.draws, resolves]).toEqual([view.draws - before, 0]);
});

test('a mesh wears a video', async () => {
  const video = <VideoTexture src="/fixtures/quadrants.webm" fit="fill" playing={false} />;
  const worn = await draw(
    <Scene>
      {front}
      <PlaneMesh shading="unlit" size={2}>
        {video}
      </PlaneMesh>
    </Scene>,
    BOX,
  );
  const flat = await draw(video, BOX);
  for (const [x, y] of [
    [16, 16],
    [48, 16],
    [16, 48],
  ])
    expect(gap(pixelAt(worn, x, y), pixelAt(flat, x, y))).toBeLessThan(4);
});

test('a displacement can read a picture', async () => {
  const SlideMesh = defineMesh({
    name: 'SlideMesh',
    props: { by: { type: 'picture' } },
    displace: 'return position + vec3(0.5 * by(uv).r, 0, 0);',
  });
  const red = <ImageTexture src={urlOf(makePixels(4, 4, () => [255, 0, 0]))} />;
  const drawn = await draw(
    <Scene>
      {front}
      <SlideMesh size={[1, 1]} shading="unlit" by={red} />
    </Scene>,
    BOX,
  );
  expect([30, 34, 62].map((x) => pixelAt(drawn, x, 32)[3])).toEqual([0, 255, 255]);
});

test('meshes of no size and light that is not a number leave no black blocks under bloom', async () => {
  const HoleMesh = defineMesh({ name: 'HoleMesh', displace: 'return position * step(0.1, length(position));' });
  const drawn = await draw(
    <BloomFilter>
      <ColorTexture color="#888" />
      <Scene>
        {front}
        <Environment />
        <PointLight position={[0, 0, 0]} decay={2} />
        <HoleMesh size={[1, 1]} roughness={0} />
        <SphereMesh radius={0} />
        <BoxMesh scale={[0, 1, 0]} />
      </Scene>
    </BloomFilter>,
    BOX,
  );
  const dark = Array.from({ length: 64 * 64 }, (_, at) => drawn.data[4 * at]).filter((level) => level < 40);
  expect([dark.length < 8, coveredArea(drawn)]).toEqual([true, 64 * 64]);
});
