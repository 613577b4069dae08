import {
  BoxMesh,
  Camera,
  ColorTexture,
  CylinderMesh,
  Group,
  ImageTexture,
  InvertFilter,
  Mesh,
  PlaneMesh,
  RippleMesh,
  Scene,
  SphereMesh,
  TorusMesh,
} from 'undula';
import { describe, expect, test } from 'vitest';
import { probeGl, spyOn } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, pixelsOf, urlOf } from '../../../../test/pixels.js';
import { centreOf, coveredArea, gap } from '../../../../test/scenes.js';
import { draw, frames, show, sleep, until } from '../../../../test/show.js';

const BOX = { width: 64, height: 64 };
/** 32 pixels to a unit. */
const front = <Camera orthographic position={[0, 0, 5]} span={2} />;
const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
];
const quadrants = urlOf(makePixels(32, 32, (x, y) => [RED, GREEN, BLUE, WHITE][+(x >= 16) + 2 * +(y >= 16)]));
const unlit = { shading: 'unlit' } as const;
const seen = (meshes, options = {}) =>
  draw(
    <Scene>
      {front}
      {meshes}
    </Scene>,
    { ...BOX, ...options },
  );

function painted(paint: (context: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement('canvas'), BOX);
  const context = canvas.getContext('2d');
  context.setTransform(32, 0, 0, -32, 32, 32);
  paint(context);
  return pixelsOf(canvas, 64, 64);
}

test.each([
  ['a box', <BoxMesh size={[1.5, 0.5, 1]} />, 0.75],
  ['a plane from behind', <PlaneMesh size={[1, 1.5]} rotation={[0, 180, 0]} />, 1.5],
  ['a ball', <SphereMesh radius={0.9} />, Math.PI * 0.81],
  ['a cylinder', <CylinderMesh radius={0.5} height={1.5} />, 1.5],
  ['its cap', <CylinderMesh radius={0.9} rotation={[90, 0, 0]} />, Math.PI * 0.81],
  ['a cone', <CylinderMesh radius={0.8} topRadius={0} height={1.5} />, 1.2],
  ['a ring', <TorusMesh radius={0.6} tube={0.25} />, 4 * Math.PI * 0.6 * 0.25],
  ['a mirrored box', <BoxMesh scale={[-1, 1, 1]} />, 1],
])('%s covers the area that geometry says', async (_, mesh, area) => {
  expect(coveredArea(await seen(mesh)) / 32 ** 2 / area).toBeCloseTo(1, 1.3);
});

test.each([
  ['alone', false],
  ['inside a filter', true],
])('a turned square has smooth edges %s', async (_, filtered) => {
  const square = (
    <PlaneMesh {...unlit} color={filtered ? 'cyan' : 'red'} position={[0.2, 0.3, 0]} rotation={[0, 0, 20]} />
  );
  const drawn = await draw(
    <InvertFilter amount={+filtered}>
      <Scene>
        {front}
        {square}
      </Scene>
    </InvertFilter>,
    BOX,
  );
  const expected = painted((context) => {
    context.translate(0.2, 0.3);
    context.rotate(Math.PI / 9);
    context.fillStyle = 'red';
    context.fillRect(-0.5, -0.5, 1, 1);
  });
  expect(maxDifference(drawn, expected)).toBeLessThan(90);
});

test('a canvas with a context of its own shows what one that shares a context does', async () => {
  const mesh = <BoxMesh position={[0.3, 0.3, 0]} rotation={[20, 30, 0]} color="teal" opacity={0.8} />;
  const direct = await seen(mesh, { width: 512, height: 512, dpr: 1 / 8 });
  expect(maxDifference(direct, await seen(mesh))).toBeLessThan(70);
  expect(coveredArea(direct)).toBeGreaterThan(800);
});

test('groups compose, and angles turn about x, then y, then z in the body’s own frame', async () => {
  const dot = <SphereMesh {...unlit} color="red" radius={0.1} position={[0.5, 0, 0]} />;
  // Rx(90) Ry(90) takes +x to +y.
  const drawn = await seen(
    <Group position={[-0.5, 0, 0]}>
      <Group rotation={[90, 90, 0]} scale={1.5}>
        {dot}
      </Group>
    </Group>,
  );
  expect(pixelAt(drawn, 16, 8)).toEqual(RED);
});

test.each([
  [64, 48],
  [30, 90],
  [120, 30],
])('with no camera, meshes are framed whole in %i×%i', async (width, height) => {
  const drawn = await draw(<BoxMesh size={[30, 20, 10]} position={[500, 0, -90]} />, { width, height });
  const inner = makePixels(width - 2, height - 2, (x, y) => pixelAt(drawn, x + 1, y + 1));
  expect(coveredArea(inner)).toBe(coveredArea(drawn));
  expect(coveredArea(drawn)).toBeGreaterThan(0.25 * Math.min(width, height) ** 2);
});

describe('Mesh', () => {
  const positions = [
    [-0.8, -0.8],
    [0.8, -0.8],
    [0.8, 0.8],
    [-0.8, 0.8],
  ];
  // The bottom, right and left sides, a corner, and the bottom, top and left quarters.
  const PROBES = [
    [32, 57],
    [57, 32],
    [6, 32],
    [6, 6],
    [32, 48],
    [32, 16],
    [16, 32],
  ];
  test.each([
    ['points', '0001000'],
    ['lines', '1001000'],
    ['line-strip', '1101000'],
    ['line-loop', '1111000'],
    ['triangles', '1100100'],
    ['triangle-strip', '1101110'],
    ['triangle-fan', '1111111'],
  ] as const)('joins its vertices as %s', async (mode, expected) => {
    const drawn = await seen(<Mesh positions={positions} mode={mode} />);
    expect(PROBES.map(([x, y]) => +(pixelAt(drawn, x, y)[3] > 0)).join('')).toBe(expected);
  });

  test('blends the colours of its corners as CSS does', async () => {
    const drawn = await seen(
      <Mesh positions={positions} indices={[0, 1, 2, 0, 2, 3]} colors={['red', 'blue', '#00f', '#f00']} />,
    );
    expect(gap(centreOf(drawn), [125, 0, 130, 255])).toBeLessThan(3);
  });

  test.each([
    [{ positions: [0, 0, 0, 1] }, 'positions has 4 numbers'],
    [{ positions: [0, NaN, 0] }, 'finite number at vertex 0'],
    [{ positions, indices: [0, 1, 4] }, 'indices holds 4'],
    [{ positions, uvs: [0, 0] }, 'uvs is for 1 vertices'],
    [{ positions, colors: ['red', 'red', 'rouge', 'red'] }, 'rouge'],
  ])('says what is wrong with %j, once, and its neighbour is drawn', async (props, reason) => {
    const view = await show(
      <Scene>
        {front}
        <Mesh {...props} />
        <BoxMesh {...unlit} color="red" />
      </Scene>,
      BOX,
    );
    expect(centreOf(await view.settle())).toEqual(RED);
    expect(view.errors).toMatchObject([{ code: 'invalid-prop', message: expect.stringContaining(reason) }]);
  });

  test('takes new vertices with no link and no new buffer', async () => {
    const triangle = (x: number) => (
      <Scene>
        {front}
        <Mesh
          positions={[
            [-1, -1],
            [x, -1],
            [-1, 1],
          ]}
        />
      </Scene>
    );
    const view = await show(triangle(0), BOX);
    await view.update(triangle(0.1));
    const probe = probeGl();
    for (const x of [0.4, 1]) expect(coveredArea(await view.update(triangle(x))) / 32 ** 2).toBeCloseTo(x + 1, 1);
    expect(probe.links).toBe(0);
  });
});

test('a wireframe shows the edges and nothing between', async () => {
  const drawn = await seen(<PlaneMesh wireframe size={1.6} />);
  expect(
    [
      [32, 57],
      [31, 32],
      [20, 20],
    ].map(([x, y]) => pixelAt(drawn, x, y)[3] > 0),
  ).toEqual([true, true, false]);
});

describe('a worn picture', () => {
  const corners = (drawn) =>
    [
      [22, 22],
      [42, 22],
      [22, 42],
      [42, 42],
    ].map(([x, y]) => pixelAt(drawn, x, y));
  test.each([
    ['a plane', PlaneMesh],
    ['a box', BoxMesh],
    ['a ball', SphereMesh],
    ['a cylinder', CylinderMesh],
  ])('is upright on %s', async (_, Shape: any) => {
    const drawn = await seen(
      <Shape {...unlit} scale={1.8}>
        <ImageTexture src={quadrants} fit="fill" />
      </Shape>,
    );
    expect(gap(corners(drawn).flat(), [RED, GREEN, BLUE, WHITE].flat())).toBeLessThan(3);
  });

  test('may be filtered, mirrored, repeated or another scene', async () => {
    const plane = (picture, props = {}) =>
      seen(
        <PlaneMesh {...unlit} size={2} {...props}>
          {picture}
        </PlaneMesh>,
      );
    expect(
      corners(
        await plane(
          <InvertFilter>
            <ImageTexture src={quadrants} />
          </InvertFilter>,
        ),
      )[0],
    ).toEqual([0, 255, 255, 255]);
    expect(corners(await plane(<ImageTexture src={quadrants} mirror />))).toEqual([GREEN, RED, WHITE, BLUE]);
    expect(corners(await plane(<ImageTexture src={quadrants} />, { repeat: [2, 2] }))).toEqual([
      WHITE,
      BLUE,
      GREEN,
      RED,
    ]);
    const inner = (
      <Scene>
        {front}
        <BoxMesh {...unlit} color="lime" position={[0.5, 0.5, 0]} />
      </Scene>
    );
    expect(corners(await plane(inner)).map(([, green]) => green)).toEqual([0, 255, 0, 0]);
  });

  test.each([
    ['in place', false],
    ['through a filter', true],
  ])('does not shimmer when small, read %s', async (_, filtered) => {
    const checks = <ImageTexture src={urlOf(makePixels(64, 64, (x, y) => Array(3).fill(255 * ((x + y) % 2))))} />;
    const drawn = await seen(
      <PlaneMesh {...unlit} size={0.37}>
        {filtered ? <InvertFilter>{checks}</InvertFilter> : checks}
      </PlaneMesh>,
    );
    for (const x of [29, 30, 31, 32, 33]) expect(Math.abs(pixelAt(drawn, x, 31)[0] - 128)).toBeLessThan(6);
  });

  test('lets what is behind show through its holes, in either order', async () => {
    const holed = urlOf(makePixels(32, 32, (x) => (x < 16 ? RED : [0, 0, 0, 0])));
    const meshes = [
      <PlaneMesh key="a" {...unlit} size={2} position={[0, 0, 1]}>
        <ImageTexture src={holed} />
      </PlaneMesh>,
      <PlaneMesh key="b" {...unlit} size={2} color="blue" />,
    ];
    for (const order of [meshes, meshes.toReversed()])
      expect(corners(await seen(order)).slice(0, 2)).toEqual([RED, BLUE]);
  });
});

test('glass blends from far to near, whatever the order of the components', async () => {
  const pane = (color: string, z: number, opacity: number) => (
    <PlaneMesh key={z} {...unlit} {...{ color, opacity }} position={[0, 0, z]} />
  );
  const panes = [pane('red', 1, 0.5), pane('blue', -1, 1), pane('lime', 0, 0.5), pane('white', -2, 0.5)];
  for (const order of [panes, panes.toReversed()])
    expect(gap(centreOf(await seen(order)), [128, 64, 64, 255])).toBeLessThan(2);
});

test('a ripple and a box hide each other by depth', async () => {
  const drawn = await seen([
    <BoxMesh key="box" {...unlit} color="red" size={[2, 1, 0.1]} rotation={[0, 40, 0]} />,
    <RippleMesh key="sheet" lighting={0} color="blue" amplitude={0.01} />,
  ]);
  expect([pixelAt(drawn, 16, 32), pixelAt(drawn, 48, 32)]).toEqual([RED, BLUE]);
});

describe('many meshes', () => {
  const skins = [<ImageTexture src={quadrants} />, <ColorTexture color="#0f0" />];
  const crowd = (lastSkin = skins[1], scale = 1) => (
    <Scene>
      {front}
      {Array.from({ length: 64 }, (_, at) => (
        <SphereMesh
          key={at}
          {...unlit}
          radius={0.06 * scale}
          position={[(at % 8) / 4 - 0.875, 0.875 - (at >> 3) / 4, 0]}
        >
          {at === 63 ? lastSkin : skins[at % 2]}
        </SphereMesh>
      ))}
    </Scene>
  );

  test('share their textures and their draw calls, until a picture changes', async () => {
    const probe = probeGl();
    const view = await show(crowd(), { width: 128, height: 128 });
    expect(probe.uploads).toBeLessThan(3);
    expect(probe.allocations).toBeLessThan(50);
    probe.reset();
    const before = view.draws;
    view.set(crowd(undefined, 1.1));
    await until(() => view.draws > before);
    expect([probe.links, probe.uploads, probe.draws / (view.draws - before) < 6]).toEqual([0, 0, true]);

    view.set(crowd(<ColorTexture color="#00f" />));
    await expect.poll(() => [pixelAt(view.pixels, 120, 120), pixelAt(view.pixels, 88, 120)]).toEqual([BLUE, GREEN]);
  });

  test('draw nothing while they are still, come back from a lost context, and leave nothing behind', async () => {
    let gl: WebGL2RenderingContext;
    spyOn(WebGL2RenderingContext.prototype, 'blitFramebuffer', (_, __, context) => (gl = context));
    const probe = probeGl();
    const view = await show(crowd(), BOX);
    const first = await view.settle();
    await frames(3);
    probe.reset();
    await frames(6);
    expect(probe.draws).toBe(0);

    const loser = gl.getExtension('WEBGL_lose_context');
    loser.loseContext();
    await until(() => view.root.dataset.state === 'fallback');
    await sleep(50);
    loser.restoreContext();
    await until(() => view.root.dataset.state === 'ready');
    expect(maxDifference(await view.settle(), first)).toBe(0);
    expect(gl.getError()).toBe(0);
    view.unmount();
    await until(() => probe.liveObjects === 0);
  });
});
