import {
  AmbientLight,
  BoxMesh,
  Camera,
  ColorTexture,
  ContactShadow,
  DirectionalLight,
  Environment,
  GradientTexture,
  Group,
  ImageTexture,
  PlaneMesh,
  PointLight,
  Scene,
  SphereMesh,
} from 'undula';
import { expect, test } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, urlOf } from '../../../../test/pixels.js';
import { centreOf, gap, toLinear, toSrgb } from '../../../../test/scenes.js';
import { draw, show, until } from '../../../../test/show.js';

const BOX = { width: 64, height: 64 };
const front = <Camera orthographic position={[0, 0, 5]} span={2} />;
const seen = (...members) =>
  draw(
    <Scene>
      {front}
      {...members}
    </Scene>,
    BOX,
  );

/** Khronos PBR Neutral, from its specification. */
function neutral(light: number[]): number[] {
  const least = Math.min(...light);
  const offset = least <= 0.08 ? least - least ** 2 / 0.16 : 0.04;
  const peak = Math.max(...light) - offset;
  if (peak <= 0.76) return light.map((part) => part - offset);
  const squeezed = 1 - 0.24 ** 2 / (peak + 1 - 2 * 0.76);
  const kept = 1 / (0.15 * (peak - squeezed) + 1);
  return light.map((part) => ((part - offset) * squeezed * kept) / peak + squeezed * (1 - kept));
}

/** The BRDF of glTF's appendix B, for a lamp `degrees` off the normal and an eye on it. */
function gltfColor(color: number[], roughness: number, metalness: number, degrees: number, intensity: number) {
  const angle = (degrees * Math.PI) / 180;
  const [toLamp, toHalf, alpha2] = [Math.cos(angle), Math.cos(angle / 2), roughness ** 4];
  const distribution = alpha2 / (Math.PI * (toHalf ** 2 * (alpha2 - 1) + 1) ** 2);
  const visibility = 1 / (toLamp + Math.sqrt(alpha2 + (1 - alpha2) * toLamp ** 2)) / 2;
  const light = color.map(toLinear).map((base) => {
    const head = 0.04 + (base - 0.04) * metalness;
    const fresnel = head + (1 - head) * (1 - toHalf) ** 5;
    return (
      Math.PI *
      intensity *
      toLamp *
      (((1 - fresnel) * base * (1 - metalness)) / Math.PI + fresnel * distribution * visibility)
    );
  });
  return neutral(light).map(toSrgb);
}

test.each([
  [1, 0, 0, 1],
  [0.8, 0, 60, 1],
  [0.4, 0, 20, 1],
  [0.5, 1, 40, 1],
  [0.7, 1, 10, 2],
  [0.6, 0, 30, 4],
])(
  'roughness %f and metalness %f, lit %i° off at %f, follow glTF and PBR Neutral',
  async (roughness, metalness, degrees, intensity) => {
    const drawn = await seen(
      <Group rotation={[0, degrees, 0]}>
        <DirectionalLight position={[0, 0, 1]} intensity={intensity} />
      </Group>,
      <PlaneMesh color="rgb(200 120 60)" {...{ roughness, metalness }} />,
    );
    expect(gap(centreOf(drawn), gltfColor([200, 120, 60], roughness, metalness, degrees, intensity))).toBeLessThan(6);
  },
);

test('under even white light a surface shows its own colour', async () => {
  const drawn = await seen(<AmbientLight intensity={1} />, <PlaneMesh color="rgb(200 120 60)" />);
  expect(gap(centreOf(drawn), [200, 120, 60])).toBeLessThan(6);
});

test('a point light fades by its decay, and lights only the corners under vertex shading', async () => {
  const lit = async (light: object, shading = 'pixel') =>
    centreOf(
      await seen(
        <PointLight {...light} />,
        <PlaneMesh size={2} color="#888" roughness={1} shading={shading as 'pixel'} />,
      ),
    )[0];
  expect(await lit({ position: [0, 0, 2], decay: 2, intensity: 4 })).toBeCloseTo(
    await lit({ position: [0, 0, 2] }),
    -0.5,
  );
  expect(await lit({ position: [0, 0, 0.3] })).toBeGreaterThan(120);
  expect(await lit({ position: [0, 0, 0.3] }, 'vertex')).toBeLessThan(60);
});

test('flat shading gives each facet one colour', async () => {
  const shades = async (shading) => {
    const drawn = await seen(<DirectionalLight />, <SphereMesh radius={1} segments={6} shading={shading} />);
    return new Set(Array.from({ length: 40 }, (_, x) => pixelAt(drawn, 12 + x, 30)[0])).size;
  };
  expect(await shades('flat')).toBeLessThan(8);
  expect(await shades('pixel')).toBeGreaterThan(20);
});

test('normal and bump maps light a plane as if it leaned that way', async () => {
  const lit = async (props: object) =>
    centreOf(
      await seen(
        <DirectionalLight position={[1, 2, 1]} />,
        <PlaneMesh size={2} roughness={1} color="#aaa" {...props} />,
      ),
    );
  const [right, up] = [await lit({ rotation: [0, 30, 0] }), await lit({ rotation: [-30, 0, 0] })];
  expect(gap(right, up)).toBeGreaterThan(8);
  expect(gap(await lit({ normalMap: <ColorTexture color="rgb(191 128 238)" /> }), right)).toBeLessThan(3);
  expect(gap(await lit({ normalMap: <ColorTexture color="rgb(128 191 238)" /> }), up)).toBeLessThan(3);
  const falling = <ImageTexture src={urlOf(makePixels(64, 64, (x) => Array(3).fill(255 - 4 * x)))} />;
  expect(gap(await lit({ bumpMap: falling, relief: Math.tan(Math.PI / 6) * 100 }), right)).toBeLessThan(5);
});

test('several pictures act on one mesh', async () => {
  const maps = {
    roughnessMap: <ColorTexture color="rgb(0 102 0)" />,
    metalnessMap: <ColorTexture color="blue" />,
    emissiveMap: <ColorTexture color="#004" />,
  };
  const worn = await seen(
    <SphereMesh radius={1} {...maps}>
      <ColorTexture color="gold" />
    </SphereMesh>,
  );
  expect(
    maxDifference(
      worn,
      await seen(<SphereMesh radius={1} color="gold" roughness={0.4} metalness={1} emissive="#004" />),
    ),
  ).toBeLessThan(3);
});

test('metal has a studio to reflect unless the scene brings its own light', async () => {
  const ball = <SphereMesh radius={1} metalness={1} roughness={0.1} />;
  const studio = await seen(ball);
  const levels = Array.from({ length: 40 }, (_, y) => pixelAt(studio, 22, 12 + y)[0]);
  expect([Math.min(...levels) > 50, Math.max(...levels) > 235]).toEqual([true, true]);
  expect(maxDifference(await seen(ball, <Environment />), studio)).toBe(0);
  expect(centreOf(await seen(ball, <AmbientLight intensity={0} />))).toEqual([0, 0, 0, 255]);
});

test('an environment is mirrored, lights matte surfaces, turns, and can be the background', async () => {
  // The left half of a panorama is towards -x.
  const halves = <GradientTexture angle={90} colors={['red', 'red', 'blue', 'blue']} stops={[0, 0.5, 0.5, 1]} />;
  const hues = (drawn, xs: number[]) =>
    xs
      .map((x) => pixelAt(drawn, x, 32))
      .map(([red, , blue]) => (red > blue + 60 ? 'red' : blue > red + 60 ? 'blue' : '?'));
  for (const finish of [{ metalness: 1, roughness: 0 }, { roughness: 1 }]) {
    expect(
      hues(await seen(<SphereMesh radius={1} {...finish} />, <Environment>{halves}</Environment>), [8, 56]),
    ).toEqual(['red', 'blue']);
  }
  const turned = await seen(
    <Environment background turn={180}>
      {halves}
    </Environment>,
    <SphereMesh metalness={1} roughness={0} />,
  );
  expect(hues(turned, [3, 22, 42, 60])).toEqual(['blue', 'blue', 'red', 'red']);
});

test('a shadow falls where the rays say, is soft, and is not drawn again for a camera that moves', async () => {
  const scene = (softness: number, z = 5) => (
    <Scene>
      <Camera orthographic position={[0, 0, z]} span={2} />
      <DirectionalLight shadow position={[-1, 0, 1]} softness={softness} />
      <PlaneMesh size={2} roughness={1} />
      <PlaneMesh size={0.5} position={[-0.5, 0, 1]} />
    </Scene>
  );
  const view = await show(scene(0), BOX);
  const row = (drawn) => Array.from({ length: 30 }, (_, x) => pixelAt(drawn, 32 + x, 32)[0]);
  const bright = row(view.pixels)[0];
  expect(
    row(view.pixels)
      .map((level) => +(level < bright / 2))
      .join(''),
  ).toBe('000000001111111111111111000000');
  const partial = row(await view.update(scene(1))).filter((level) => level > 10 && level < bright - 10);
  expect(partial.length).toBeGreaterThan(2);

  const probe = probeGl();
  const drawsFor = async (next) => {
    const before = view.draws;
    probe.reset();
    view.set(next);
    await until(() => view.draws > before);
    return probe.draws;
  };
  expect(await drawsFor(scene(1, 6))).toBeLessThan(await drawsFor(scene(0.9, 6)));
});

test('a contact shadow is darkest by what touches the floor, and fades to nothing', async () => {
  const drawn = await draw(
    <Scene>
      <Camera orthographic position={[0, 5, 0]} span={2} />
      <BoxMesh size={0.8} position={[0.25, 0, 0.25]} />
      <ContactShadow />
    </Scene>,
    BOX,
  );
  const alphas = [26, 23, 10].map((x) => pixelAt(drawn, x, 40)[3]);
  expect([alphas[0] > 25, alphas[1] < alphas[0], alphas[2]]).toEqual([true, true, 0]);
});
