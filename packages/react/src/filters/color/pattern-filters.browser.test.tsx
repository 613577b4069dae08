import { DitherFilter, GrainFilter } from 'undula';
import { describe, expect, it } from 'vitest';
import { chart, drawOn, expectToMap } from '../../../../../test/color-chart.js';
import { maxDifference, pixelAt, type Pixels } from '../../../../../test/pixels.js';
import { frames, show, until } from '../../../../../test/show.js';

const grey =
  (level: number, alpha = 255) =>
  () => [level, level, level, alpha];
const channelOf = ({ data }: Pixels, channel: number) => Array.from(data).filter((_, at) => at % 4 === channel);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const covariance = (a: number[], b: number[]) => mean(a.map((value, at) => value * b[at])) - mean(a) * mean(b);
const correlation = (a: number[], b: number[]) => covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));

describe('GrainFilter', () => {
  it.each([0, 1])(
    'has amount as its standard deviation, and keeps the mean, at colorfulness %d',
    async (colorfulness) => {
      const drawn = await drawOn(<GrainFilter amount={0.1} grainSize={1} colorfulness={colorfulness} />, grey(128));
      const [red, green] = [channelOf(drawn, 0), channelOf(drawn, 1)];
      expect(Math.abs(Math.sqrt(covariance(red, red)) / 25.5 - 1)).toBeLessThan(0.06);
      expect(Math.abs(mean(red) - 128)).toBeLessThan(2);
      expect(Math.abs(correlation(red, green) - (1 - colorfulness))).toBeLessThan(0.08);
    },
  );

  it('leaves black, white and alpha alone', async () => {
    for (const level of [0, 255]) {
      expect(new Set(channelOf(await drawOn(<GrainFilter amount={0.5} />, grey(level)), 0))).toEqual(new Set([level]));
    }
    expect(new Set(channelOf(await drawOn(<GrainFilter />, grey(120, 85)), 3))).toEqual(new Set([85]));
  });

  it('shows the same grains at any pixel ratio', async () => {
    const filter = <GrainFilter amount={0.1} grainSize={4} />;
    const [single, triple] = [await drawOn(filter, grey(128)), await drawOn(filter, grey(128), { dpr: 3 })];
    const centres = channelOf(single, 0).map((_, at) => pixelAt(triple, (at % 64) * 3 + 1, (at >> 6) * 3 + 1)[0]);
    expect(correlation(channelOf(single, 0), centres)).toBeGreaterThan(0.99);
  });

  it('makes speed new patterns a second, and another for each seed', async () => {
    const at = (time: number, seed = 0) => drawOn(<GrainFilter speed={10} seed={seed} />, grey(128), { time });
    const first = await at(0.01);
    expect(maxDifference(first, await at(0.09))).toBe(0);
    for (const other of [await at(0.11), await at(0.01, 1)]) {
      expect(Math.abs(correlation(channelOf(first, 0), channelOf(other, 0)))).toBeLessThan(0.1);
    }
  });

  it('lets the canvas sleep until it has a speed', async () => {
    const view = await show(<GrainFilter>{chart}</GrainFilter>);
    const { draws } = view;
    await frames(5);
    expect(view.draws).toBe(draws);
    view.set(<GrainFilter speed={60}>{chart}</GrainFilter>);
    await until(() => view.draws > draws + 3);
  });
});

describe('DitherFilter', () => {
  /** Bayer's matrix by its recursive definition. */
  const bayer = (x: number, y: number, side: number) =>
    side === 1
      ? 0
      : 4 * bayer(x % (side / 2), y % (side / 2), side / 2) +
        [
          [0, 2],
          [3, 1],
        ][+(y >= side / 2)][+(x >= side / 2)];

  it('rounds by Bayer’s matrix', () =>
    expectToMap(<DitherFilter levels={4} cellSize={2} />, (color, [u, v]) => {
      const threshold = (bayer(Math.floor(u * 32) % 8, Math.floor(v * 24) % 8, 8) + 0.5) / 64;
      return color.slice(0, 3).map((c) => Math.floor(c * 3 + threshold) / 3);
    }));

  it.each(['bayer', 'noise'] as const)('keeps the mean tone in two levels of grey, by %s', async (pattern) => {
    const drawn = await drawOn(<DitherFilter pattern={pattern} levels={2} cellSize={1} monochrome />, () => [
      200, 60, 0,
    ]);
    expect(new Set(channelOf(drawn, 2))).toEqual(new Set([0, 255]));
    expect(Math.abs(mean(channelOf(drawn, 2)) - (0.2126 * 200 + 0.7152 * 60))).toBeLessThan(2.5);
  });

  it('keeps its dots whole pixels at a fractional pixel ratio', async () => {
    const drawn = await drawOn(<DitherFilter levels={2} cellSize={1} />, grey(128), { dpr: 1.25 });
    const row = channelOf(drawn, 0).slice(0, 80);
    expect(row).toEqual(row.map((_, x) => (x % 2) * 255));
  });
});
