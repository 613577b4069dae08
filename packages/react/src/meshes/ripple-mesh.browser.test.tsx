import { Camera, ImageTexture, RippleMesh, Scene } from 'undula';
import { describe, expect, test } from 'vitest';
import { makePixels, maxDifference, pixelAt, seededRandom, urlOf, type Pixels } from '../../../../test/pixels.js';
import {
  COVERING_FOV,
  heightAt,
  misplacements,
  project,
  uvMap,
  uvOf,
  type Sheet,
  type Wave,
} from '../../../../test/ripple.js';
import { draw, show, until } from '../../../../test/show.js';

const BOX = { width: 128, height: 96 };
const CLASSIC: Sheet = { size: [1.5, 1.5], tilt: -57.3, fov: 42.97 };
const COVERING: Sheet = { size: [2, 1.5], tilt: 0, fov: COVERING_FOV };
const DEFAULTS: Wave = { amplitude: 0.05, frequency: 5, speed: 3, decay: 0, origin: [0.5, 0.5] };
/** In pixels. One level of the map is up to half a pixel. */
const TOLERANCE = 1;
const SEEDS = [1, 2, 3, 4, 5, 6];

const coordinates = <ImageTexture src={urlOf(uvMap())} fit="fill" />;
const grey = <ImageTexture src={urlOf(makePixels(4, 4, () => [128, 128, 128]))} />;
const alphas = ({ data }: Pixels) => Array.from(data).filter((_, i) => i % 4 === 3);

const classic = (props: object, picture = coordinates) => (
  <Scene>
    <Camera fov={42.97} position={[0, 0, 2]} />
    <RippleMesh size={[1.5, 1.5]} rotation={[-57.3, 0, 0]} lighting={0} {...props}>
      {picture}
    </RippleMesh>
  </Scene>
);

function randomWave(seed: number): [Wave, time: number] {
  const random = seededRandom(seed);
  const between = (min: number, max: number) => min + (max - min) * random();
  const origin = [random(), random()] as const;
  const wave = {
    amplitude: between(0.05, 0.1),
    frequency: between(1, 5),
    speed: between(-8, 8),
    decay: random(),
    origin,
  };
  return [wave, between(0, 10 ** (seed - 1))];
}

describe('pixels land where the formula puts them', () => {
  test.each(SEEDS)('in the classic scene, for random wave %i', async (seed) => {
    const [wave, time] = randomWave(seed);
    const drawn = await draw(classic(wave), { ...BOX, time });
    const distances = misplacements(drawn, wave, time, CLASSIC);
    expect(distances.length).toBeGreaterThan(4000);
    // The pixels on a crest blend two points of the sheet.
    expect(distances[Math.floor(distances.length * 0.02)]).toBeLessThan(TOLERANCE);
    expect(misplacements(drawn, { ...wave, amplitude: 0 }, time, CLASSIC)[200]).toBeGreaterThan(1.2);
  });

  test.each(SEEDS)('outside a scene, for random wave %i', async (seed) => {
    const [wave, time] = randomWave(seed);
    const drawn = await draw(
      <RippleMesh {...wave} lighting={0}>
        {coordinates}
      </RippleMesh>,
      { ...BOX, time },
    );
    expect(misplacements(drawn, wave, time, COVERING, 4)[0]).toBeLessThan(TOLERANCE);
    expect(misplacements(drawn, { ...wave, amplitude: 0 }, time, COVERING, 4)[0]).toBeGreaterThan(1);
  });

  test('with the defaults, at pixel ratio 2, as time goes back and forth', async () => {
    const view = await show(classic({}), { width: 64, height: 48, dpr: 2, time: 0 });
    for (const time of [0.4, 9000.7, -3, 0.4]) {
      const distances = misplacements(await view.update(classic({}), { time }), DEFAULTS, time, CLASSIC);
      expect(distances[100], `at ${time} s`).toBeLessThan(TOLERANCE);
    }
  });
});

describe('outside a scene', () => {
  test.each([
    [96, 48, 0.05],
    [40, 120, 0.2],
    [200, 20, -0.3],
  ])('a %i×%i sheet of amplitude %f has no gap at its edges', async (width, height, amplitude) => {
    const sheet = (
      <RippleMesh amplitude={amplitude} frequency={3} origin={[0.2, 0.9]}>
        {grey}
      </RippleMesh>
    );
    const view = await show(sheet, { width, height, time: 0 });
    for (const time of [0.3, 0.8, 1.3, 1.8]) expect(Math.min(...alphas(await view.update(sheet, { time })))).toBe(255);
  });

  test.each([1, 1.25, 2])('at amplitude 0 the sheet equals its child, at pixel ratio %s', async (dpr) => {
    const random = seededRandom(1);
    const src = urlOf(makePixels(64 * dpr, 48 * dpr, () => [0, 0, 0, 0].map(() => 255 * random())));
    const child = await draw(<ImageTexture src={src} />, { dpr });
    const sheet = await draw(
      <RippleMesh amplitude={0}>
        <ImageTexture src={src} />
      </RippleMesh>,
      { dpr, time: 1.3 },
    );
    expect(maxDifference(sheet, child)).toBeLessThanOrEqual(1);
  });
});

test('on a running clock, a change of speed never makes the wave jump', async () => {
  // With no frequency the whole sheet bobs, so one pixel gives the sine of the phase.
  const amplitude = 0.4;
  const sheet = (speed: number) => (
    <RippleMesh {...{ amplitude, speed }} frequency={0} lighting={0} segments={2}>
      {coordinates}
    </RippleMesh>
  );
  const samples: { time: number; sine: number }[] = [];
  const view = await show(sheet(1));
  const onDraw = ({ time }) => {
    const [u] = uvOf(pixelAt(view.pixels, 56, 24));
    samples.push({ time, sine: (2 * (1 - (u - 0.5) / (56.5 / 64 - 0.5))) / amplitude });
  };
  await until(() => view.draws > 20);
  const speeds = [2, 0.5, -2, 1.5, -1, 2];
  for (const speed of speeds) {
    const count = samples.length;
    view.set(sheet(speed), { onDraw });
    await until(() => samples.length > count + 4);
  }
  const excess = samples
    .slice(1)
    .map(({ time, sine }, i) => Math.abs(sine - samples[i].sine) - 2 * (time - samples[i].time));
  expect(Math.max(...excess)).toBeLessThan(0.08);
  expect(new Set(samples.map(({ sine }) => sine)).size).toBeGreaterThan(1);
});

test('slopes that face the light are brighter, by as much as `lighting` says', async () => {
  const wave = { ...DEFAULTS, amplitude: 0.04, frequency: 4 };
  const shades = async (lighting: number) => {
    const drawn = await draw(
      <RippleMesh {...wave} lighting={lighting}>
        {grey}
      </RippleMesh>,
      BOX,
    );
    const found = { rising: [], falling: [] };
    for (let u = 0.1; u < 0.9; u += 0.005) {
      const slope = (heightAt(wave, 0, [2, 1.5], [u + 0.001, 0.5]) - heightAt(wave, 0, [2, 1.5], [u, 0.5])) / 0.002;
      const { x, y } = project(wave, 0, COVERING, drawn, [u, 0.5]);
      if (Math.abs(slope) > 0.3 && Math.abs(u - 0.5) > 0.05)
        found[slope > 0 ? 'rising' : 'falling'].push(pixelAt(drawn, x, y)[0]);
    }
    return { dimmestLit: Math.min(...found.rising), brightestShaded: Math.max(...found.falling) };
  };
  const [none, half, full] = [await shades(0), await shades(0.5), await shades(1)];
  expect(none).toEqual({ dimmestLit: 128, brightestShaded: 128 });
  // The light comes from the left, which is where a slope that rises to the right faces.
  expect(half.dimmestLit).toBeGreaterThan(128);
  expect(full.dimmestLit).toBeGreaterThan(half.dimmestLit);
  expect(half.brightestShaded).toBeLessThan(128);
  expect(full.brightestShaded).toBeLessThan(half.brightestShaded);
});

test('a wireframe draws the sides and diagonal of each cell, and nothing between', async () => {
  const drawn = await draw(
    <RippleMesh wireframe segments={4} amplitude={0}>
      {grey}
    </RippleMesh>,
    { width: 128, height: 128 },
  );
  const ink = (x: number, y: number) => pixelAt(drawn, x - 1, y - 1)[3] + pixelAt(drawn, x, y)[3];
  for (const [x, y] of [
    [32, 48],
    [48, 64],
    [48, 48],
  ])
    expect(ink(x, y), `${x}, ${y}`).toBeGreaterThan(100);
  for (const [x, y] of [
    [40, 40],
    [56, 56],
    [104, 8],
  ])
    expect(ink(x, y), `${x}, ${y}`).toBe(0);
});

test.each([-70, 70, -110])('tilted by %i°, near crests hide what lies behind them', async (tilt) => {
  const wave = { ...DEFAULTS, amplitude: 0.15, frequency: 4 };
  const sheet = { ...CLASSIC, tilt };
  const drawn = await draw(classic({ ...wave, rotation: [tilt, 0, 0] }), BOX);
  const nearest = new Float32Array(BOX.width * BOX.height).fill(Infinity);
  const farthest = new Float32Array(nearest.length);
  for (let u = 0; u <= 1; u += 1 / 400) {
    for (let v = 0; v <= 1; v += 1 / 400) {
      const { x, y, depth } = project(wave, 0, sheet, drawn, [u, v]);
      if (x < 0 || x >= BOX.width) continue;
      const at = Math.floor(y) * BOX.width + Math.floor(x);
      [nearest[at], farthest[at]] = [Math.min(nearest[at], depth), Math.max(farthest[at], depth)];
    }
  }
  const contested = [...nearest.keys()].filter(
    (at) => farthest[at] - nearest[at] > 0.2 && drawn.data[4 * at + 3] === 255,
  );
  const wrong = contested.filter((at) => {
    const shown = uvOf([drawn.data[4 * at], drawn.data[4 * at + 1]]);
    return project(wave, 0, sheet, drawn, shown).depth > nearest[at] + 0.15;
  });
  expect(contested.length).toBeGreaterThan(500);
  // A crest crosses some pixels without covering their centres.
  expect(wrong.length / contested.length).toBeLessThan(0.2);
});

test('the outline covers each pixel by as much as the sheet does, with no multisampling', async () => {
  const turn = 17;
  const sheet = (
    <RippleMesh amplitude={0} size={[1, 1]} rotation={[0, 0, turn]}>
      {grey}
    </RippleMesh>
  );
  const drawn = await draw(sheet, { width: 96, height: 96 });
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  const covered = makePixels(96, 96, (column, row) => {
    let hits = 0;
    for (let i = 0; i < 64; i++) {
      const [x, y] = [column + ((i % 8) + 0.5) / 8 - 48, 48 - row - ((i >> 3) + 0.5) / 8];
      hits += +(Math.max(Math.abs(x * cos + y * sin), Math.abs(y * cos - x * sin)) < 32);
    }
    return [128, 128, 128, (255 * hits) / 64];
  });
  expect(maxDifference(drawn, covered)).toBeLessThan(32);
  expect(new Set(alphas(drawn)).size).toBeGreaterThan(16);
});

test('`segments` sets how finely the wave is followed, up to 1024', async () => {
  const errorAt = async (segments: number) =>
    misplacements(await draw(classic({ segments }), BOX), DEFAULTS, 0, CLASSIC)[100];
  expect(await errorAt(4)).toBeGreaterThan(1.5);
  expect(await errorAt(300)).toBeLessThan(TOLERANCE);

  const view = await show(classic({ segments: 1025 }), { ...BOX, time: 0 });
  expect(view.errors).toMatchObject([{ code: 'limit-exceeded', component: 'RippleMesh' }]);
  expect(view.errors[0].message).toContain('1024');
  expect(misplacements(view.pixels, DEFAULTS, 0, CLASSIC)[100]).toBeLessThan(TOLERANCE);
});
