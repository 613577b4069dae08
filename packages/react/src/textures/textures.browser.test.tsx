import { ColorTexture, FireTexture, GradientTexture, MeshGradientTexture, NoiseTexture, SmokeTexture } from 'undula';
import { describe, expect, it } from 'vitest';
import { expectAsleep } from '../../../../test/asleep.js';
import { loadPixels, makePixels, maxDifference, pixelAt, psnr } from '../../../../test/pixels.js';
import { draw, show } from '../../../../test/show.js';

const SIZE = { width: 96, height: 64 };
const { width, height } = SIZE;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const row = (image: ImageData, y: number, channel: number) =>
  Array.from({ length: image.width }, (_, x) => pixelAt(image, x, y)[channel]);
const channelOf = (image: ImageData, channel: number) => [...image.data.filter((_, i) => i % 4 === channel)];

/** What the browser paints for a CSS background. */
function painted(background: string): Promise<ImageData> {
  const box = `<div xmlns="http://www.w3.org/1999/xhtml" style="height:${height}px;background:${background}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <foreignObject width="100%" height="100%">${box}</foreignObject></svg>`;
  return loadPixels(`data:image/svg+xml,${encodeURIComponent(svg)}`);
}
const standInOf = (root: HTMLElement) => root.querySelector<HTMLElement>('[data-undula$=Texture]').style.background;

/** The mean of each 2×2 block. */
const halved = (image: ImageData) =>
  makePixels(image.width / 2, image.height / 2, (x, y) =>
    [0, 1, 2, 3].map((channel) =>
      mean([0, 1, 2, 3].map((i) => pixelAt(image, 2 * x + (i & 1), 2 * y + (i >> 1))[channel])),
    ),
  );

it('ColorTexture is its colour', async () => {
  const wanted = makePixels(width, height, () => [102, 51, 153, 128]);
  expect(maxDifference(await draw(<ColorTexture color="#66339980" />, SIZE), wanted)).toBeLessThan(1.01);
});

describe('GradientTexture', () => {
  it.each([
    ['linear-gradient(70deg, red, #00f4, lime)', { angle: 70, colors: ['red', '#00f4', 'lime'] }],
    [
      'linear-gradient(135deg, red 30%, blue 10%, gold, teal)',
      { colors: ['red', 'blue', 'gold', 'teal'], stops: [0.3, 0.1] },
    ],
    [
      'radial-gradient(circle at 25% 75%, gold, #0000)',
      { type: 'radial', center: [0.25, 0.75], colors: ['gold', '#0000'] },
    ],
    ['conic-gradient(from 90deg, navy, pink)', { type: 'conic', angle: 90, colors: ['navy', 'pink'] }],
  ] as const)('matches %s, as does its stand-in', async (css, props) => {
    const wanted = await painted(css);
    const view = await show(<GradientTexture {...props} />, SIZE);
    // CSS leaves a hard stop jagged.
    expect(psnr(view.pixels, wanted)).toBeGreaterThan('stops' in props ? 28 : 45);
    expect(psnr(await painted(standInOf(view.root)), wanted)).toBeGreaterThan(45);
  });

  it('has no bands: the mean of each column follows the true slope to a tenth of a level', async () => {
    const drawn = await draw(<GradientTexture angle={90} colors={['rgb(20 20 20)', 'rgb(24 24 24)']} />, SIZE);
    for (let x = 0; x < width; x++) {
      const column = Array.from({ length: height }, (_, y) => pixelAt(drawn, x, y)[0]);
      expect(Math.abs(mean(column) - 20 - (4 * (x + 0.5)) / width)).toBeLessThan(0.1);
    }
    expect(new Set(channelOf(drawn, 3))).toEqual(new Set([255]));
  });

  it('smooths a hard stop and the seam of a cone', async () => {
    const colors = ['black', 'white'];
    const stripe = await draw(<GradientTexture angle={100} colors={colors} stops={[0.5, 0.5]} />, SIZE);
    expect(new Set(channelOf(stripe, 0)).size).toBeGreaterThan(30);
    const cone = await draw(
      <GradientTexture type="conic" angle={0} center={[48.5 / width, 1]} colors={colors} />,
      SIZE,
    );
    expect(Math.abs(pixelAt(cone, 48, 5)[0] - 128)).toBeLessThan(6);
  });
});

it('MeshGradientTexture starts its colours clockwise from the top left, as its stand-in does', async () => {
  const view = await show(<MeshGradientTexture colors={['red', 'lime', 'blue']} distortion={0} />, {
    ...SIZE,
    time: 0,
  });
  for (const image of [view.pixels, await painted(standInOf(view.root))]) {
    const strongest = (x: number, y: number) => {
      const color = pixelAt(image, x * width, y * height).slice(0, 3);
      return color.indexOf(Math.max(...color));
    };
    expect([strongest(0.1, 0.2), strongest(0.9, 0.3), strongest(0.45, 0.95)]).toEqual([0, 1, 2]);
  }
});

describe('NoiseTexture', () => {
  const FIELD = { width: 192, height: 128 };
  const correlation = (a: number[], b: number[]) =>
    mean(a.map((level, i) => (level - 127.5) * (b[i] - 127.5))) / mean(a.map((level) => (level - 127.5) ** 2));

  it('is mid-grey on average, smooth within its scale and unrelated beyond it', async () => {
    const levels = channelOf(await draw(<NoiseTexture featureSize={8} octaves={1} />, FIELD), 0);
    const shifted = (by: number) => [...levels.slice(by), ...levels.slice(0, by)];
    expect(Math.abs(mean(levels) - 127.5)).toBeLessThan(6);
    expect(correlation(levels, shifted(1))).toBeGreaterThan(0.85);
    for (const by of [16, 24, 16 * FIELD.width]) expect(Math.abs(correlation(levels, shifted(by)))).toBeLessThan(0.15);
  });

  it('has unrelated channels and seeds', async () => {
    const noise = (seed: number) => draw(<NoiseTexture featureSize={8} octaves={1} channels seed={seed} />, FIELD);
    const [first, second] = [await noise(0), await noise(1)];
    expect(Math.abs(correlation(channelOf(first, 0), channelOf(first, 1)))).toBeLessThan(0.15);
    expect(Math.abs(correlation(channelOf(first, 0), channelOf(second, 0)))).toBeLessThan(0.15);
  });
});

describe.each([
  ['FireTexture', FireTexture, 0.05],
  ['SmokeTexture', SmokeTexture, 0.4],
])('%s', (_, Rising, seconds) => {
  it('stands on the bottom edge within its spread and reach, and leans with the wind', async () => {
    const upright = await draw(<Rising spread={0.3} reach={0.6} />, SIZE);
    expect(Math.max(...row(upright, 56, 3))).toBeGreaterThan(80);
    expect(Math.max(...row(upright, 2, 3), pixelAt(upright, 2, 56)[3], pixelAt(upright, 93, 56)[3])).toBeLessThan(3);
    const leaning = row(await draw(<Rising spread={0.3} reach={1.3} wind={50} />, SIZE), 32, 3);
    expect(mean(leaning.slice(56))).toBeGreaterThan(4 * mean(leaning.slice(0, 40)));
  });

  it('moves upwards', async () => {
    const at = (time: number) => draw(<Rising spread={2} />, { ...SIZE, time, background: 'black' });
    const [before, after] = [channelOf(await at(5), 1), channelOf(await at(5 + seconds), 1)];
    const misfit = (rows: number) =>
      mean(before.slice(20 * width, 58 * width).map((level, i) => Math.abs(level - after[i + (20 + rows) * width])));
    expect(misfit(-3)).toBeLessThan(0.8 * misfit(3));
  });
});

describe.each([
  ['MeshGradientTexture', MeshGradientTexture, {}, 0.1],
  ['NoiseTexture', NoiseTexture, { featureSize: 40, distortion: 0.5 }, 0.05],
  ['FireTexture', FireTexture, {}, 0.004],
  ['SmokeTexture', SmokeTexture, {}, 0.02],
])('%s', (_, Moving, props, step) => {
  const options = { ...SIZE, background: 'black' };

  it('moves as smoothly after a day, and where time wraps, as at the start', async () => {
    const view = await show(<Moving {...props} />, { ...options, time: 0 });
    const change = async (time: number) =>
      psnr(
        await view.update(<Moving {...props} />, { time }),
        await view.update(<Moving {...props} />, { time: time + step }),
      );
    const early = await change(0);
    for (const time of [86400, 86400 + step, 7100 - step / 2])
      expect(Math.abs((await change(time)) - early), `at ${time}`).toBeLessThan(7);
  });

  it('looks the same at pixel ratio 2', async () => {
    const large = { ...options, width: 200, height: 160 };
    const fine = await draw(<Moving {...props} />, { ...large, dpr: 2 });
    expect(psnr(halved(fine), await draw(<Moving {...props} />, large))).toBeGreaterThan(30);
  });

  it('sleeps at speed 0, and has a stand-in', async () => {
    const view = await show(<Moving {...props} speed={0} />, options);
    await expectAsleep(view);
    expect(Math.max(...channelOf(await painted(standInOf(view.root)), 3))).toBeGreaterThan(80);
  });
});
