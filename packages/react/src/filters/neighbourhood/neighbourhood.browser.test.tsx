import type { ComponentType } from 'react';
import {
  BloomFilter,
  defineTexture,
  EdgeFilter,
  GlareFilter,
  ImageTexture,
  MedianFilter,
  MotionBlurFilter,
  ProgressiveBlurFilter,
  UnsharpFilter,
  ZoomBlurFilter,
} from 'undula';
import { describe, expect, test } from 'vitest';
import { gaussian, onlyColumns } from '../../../../../test/gaussian.js';
import {
  loadPixels,
  makePixels,
  maxDifference,
  pixelAt,
  psnr,
  urlOf,
  type Pixels,
} from '../../../../../test/pixels.js';
import { draw } from '../../../../../test/show.js';

const photo = await loadPixels('/media/osprey.webp', 121, 75);
const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const filtered = (Filter: ComponentType<any>, input: ImageData, props: object = {}, dpr = 1) =>
  draw(
    <Filter {...props}>
      <ImageTexture src={urlOf(input)} />
    </Filter>,
    { width: input.width / dpr, height: input.height / dpr, dpr },
  );

/** A picture the size of the photograph, from the level of each colour channel. */
const byChannel = (level: (x: number, y: number, channel: number) => number) =>
  makePixels(photo.width, photo.height, (x, y) => [0, 1, 2].map((channel) => level(x, y, channel)));

const levelAt = (x: number, y: number, channel: number) =>
  photo.data[4 * (clamp(y, 0, photo.height - 1) * photo.width + clamp(x, 0, photo.width - 1)) + channel];

/** The photograph's mean along a path, for `t` from 0 to 1, between pixels where need be. */
const meanAlong = (path: (x: number, y: number, t: number) => number[]) =>
  byChannel((x, y, channel) => {
    const STEPS = 100;
    let sum = 0;
    for (let step = 0; step < STEPS; step++) {
      const [u, v] = path(x, y, (step + 0.5) / STEPS);
      const [left, top] = [Math.floor(u), Math.floor(v)];
      const row = (line: number) =>
        levelAt(left, line, channel) * (1 - u + left) + levelAt(left + 1, line, channel) * (u - left);
      sum += row(top) * (1 - v + top) + row(top + 1) * (v - top);
    }
    return sum / STEPS;
  });

/** A white square, 4 lengths wide, in the middle of a picture 128 lengths wide. */
const lamp = (around: number[], dpr = 1) =>
  makePixels(128 * dpr, 128 * dpr, (x, y) =>
    Math.max(Math.abs((x + 0.5) / dpr - 64), Math.abs((y + 0.5) / dpr - 64)) < 2 ? [255, 255, 255] : around,
  );

const greenAround = (picture: Pixels, distance: number, degrees: number) => {
  const angle = (degrees * Math.PI) / 180;
  return pixelAt(picture, 64 + distance * Math.cos(angle), 64 + distance * Math.sin(angle))[1];
};

const halved = (picture: Pixels) =>
  makePixels(picture.width / 2, picture.height / 2, (x, y) => {
    const corners = [0, 1, 2, 3].map((corner) => pixelAt(picture, 2 * x + (corner & 1), 2 * y + (corner >> 1)));
    return [0, 1, 2, 3].map((channel) => corners.reduce((sum, pixel) => sum + pixel[channel], 0) / 4);
  });

describe('UnsharpFilter', () => {
  test.each([1.5, 10])('adds the difference from a Gaussian of σ %d, less the threshold', async (radius) => {
    const soft = gaussian(photo, radius);
    const expected = byChannel((x, y, channel) => {
      const detail = levelAt(x, y, channel) - pixelAt(soft, x, y)[channel];
      return levelAt(x, y, channel) + 1.5 * Math.sign(detail) * Math.max(Math.abs(detail) - 0.02 * 255, 0);
    });
    const result = await filtered(UnsharpFilter, photo, { radius, amount: 1.5, threshold: 0.02 });
    expect(psnr(result, expected)).toBeGreaterThan(46);
  });

  test('gives a cut-out no halo', async () => {
    const cutout = makePixels(32, 32, (x) => (x < 16 ? [120, 120, 120] : [0, 0, 0, 0]));
    expect(maxDifference(await filtered(UnsharpFilter, cutout), cutout)).toBeLessThanOrEqual(2);
  });
});

test('EdgeFilter draws the size of the Sobel gradient', async () => {
  const expected = byChannel((x, y) => {
    let squares = 0;
    for (const channel of [0, 1, 2]) {
      const slope = (at: (along: number, beside: number) => number) =>
        range(-1, 1).reduce((sum, beside) => sum + (beside ? 1 : 2) * (at(1, beside) - at(-1, beside)), 0) / 4;
      squares += slope((i, j) => levelAt(x + i, y + j, channel)) ** 2;
      squares += slope((i, j) => levelAt(x + j, y + i, channel)) ** 2;
    }
    return 2 * Math.sqrt(squares / 3);
  });
  const result = await filtered(EdgeFilter, photo, { gain: 2, threshold: 0, color: 'white', background: 'black' });
  expect(maxDifference(result, expected)).toBeLessThanOrEqual(1);
});

/** A canvas of the size of `input`, on which a pixel is `lengths` wide. */
const thumbnail = (Filter: ComponentType<any>, input: ImageData, props: object, lengths: number) =>
  draw(
    <Filter {...props}>
      <ImageTexture src={urlOf(input)} />
    </Filter>,
    { width: input.width, height: input.height, designWidth: input.width * lengths },
  );

test('EdgeFilter gives a line thinner than a pixel about the ink that it has at full size', async () => {
  const inkAcross = async (height: number) => {
    const step = makePixels(16, 4, (x) => Array(3).fill(x < 8 ? 0 : 255 * height));
    const result = await thumbnail(EdgeFilter, step, { color: 'white', background: 'black' }, 4);
    return range(0, 15).reduce((sum, x) => sum + (4 * pixelAt(result, x, 2)[0]) / 255, 0);
  };
  // A line is two lengths wide, and as strong as gain * (height - threshold).
  expect(await inkAcross(0.12)).toBeCloseTo(2 * 4 * (0.12 - 0.03), 1);
  expect(await inkAcross(1)).toBeLessThan(4.1);
});

describe('MedianFilter', () => {
  test('keeps detail in a thumbnail that is far wider than its radius', async () => {
    const line = makePixels(16, 8, (x) => (x === 8 ? [255, 255, 255] : [0, 0, 0]));
    expect(maxDifference(await thumbnail(MedianFilter, line, { radius: 2 }, 8), line)).toBe(0);
  });

  test.each([1, 2])('is the exact median at radius %d', async (radius) => {
    const offsets = range(-radius, radius);
    const expected = byChannel((x, y, channel) => {
      const levels = offsets.flatMap((j) => offsets.map((i) => levelAt(x + i, y + j, channel)));
      return levels.sort((a, b) => a - b)[levels.length >> 1];
    });
    expect(maxDifference(await filtered(MedianFilter, photo, { radius }), expected)).toBe(0);
  });

  test('removes specks and keeps an edge at a wide radius', async () => {
    const step = (x: number) => (x < 24 ? [30, 30, 30] : [200, 200, 200]);
    const specked = makePixels(48, 32, (x, y) => (x % 12 < 8 && x % 12 > 4 && y % 16 === 8 ? [255, 0, 0] : step(x)));
    expect(maxDifference(await filtered(MedianFilter, specked, { radius: 3 }, 2), makePixels(48, 32, step))).toBe(0);
  });
});

test.each([
  [5, 0],
  [28, 30],
  [60, -90],
])('MotionBlurFilter is the mean along a line of %d at %d°', async (distance, angle) => {
  const [right, down] = [Math.cos, Math.sin].map((part) => distance * part((angle * Math.PI) / 180));
  const expected = meanAlong((x, y, t) => [x + (t - 0.5) * right, y + (t - 0.5) * down]);
  expect(psnr(await filtered(MotionBlurFilter, photo, { distance, angle }), expected)).toBeGreaterThan(42);
});

test('ZoomBlurFilter is the mean over a zoom, outside its clear circle', async () => {
  const [centreX, centreY] = [0.3 * photo.width - 0.5, 0.6 * photo.height - 0.5];
  const expected = meanAlong((x, y, t) => {
    const away = Math.hypot(x - centreX, y - centreY);
    const scale = away > 15 ? (15 + (away - 15) * 0.7 ** t) / away : 1;
    return [centreX + (x - centreX) * scale, centreY + (y - centreY) * scale];
  });
  const result = await filtered(ZoomBlurFilter, photo, { amount: 0.3, center: [0.3, 0.6], innerRadius: 15 });
  expect(psnr(result, expected)).toBeGreaterThan(40);
});

test('ProgressiveBlurFilter is sharp before its start, and near each column’s Gaussian after it', async () => {
  const result = await filtered(ProgressiveBlurFilter, photo, { radius: 12, start: [0.2, 0], end: [0.9, 0] });
  expect(maxDifference(onlyColumns(result, range(0, 23)), onlyColumns(photo, range(0, 23)))).toBeLessThanOrEqual(1);
  for (const column of [32, 38, 44, 52, 64, 80, 100, 120]) {
    const share = clamp(((column + 0.5) / photo.width - 0.2) / 0.7, 0, 1);
    const expected = gaussian(photo, 12 * share * share * (3 - 2 * share), 'clamp', [column]);
    expect(psnr(onlyColumns(result, [column]), expected), `column ${column}`).toBeGreaterThan(37);
  }
});

describe.each([
  ['BloomFilter', BloomFilter, { radius: 10, amount: 8 }],
  ['GlareFilter', GlareFilter, { length: 50, angle: 0, rays: 4 }],
])('%s', (_, Filter, props) => {
  test('leaves alone what is below the threshold', async () => {
    const dim = byChannel((x, y, channel) => levelAt(x, y, channel) / 2);
    expect(maxDifference(await filtered(Filter, dim, props), dim)).toBe(0);
  });

  test('shines into transparent parts as it does onto black', async () => {
    const onBlack = await filtered(Filter, lamp([0, 0, 0]), props);
    const [, green, , alpha] = pixelAt(await filtered(Filter, lamp([0, 0, 0, 0]), props), 74, 64);
    expect(alpha).toBeGreaterThan(15);
    expect(Math.abs((green * alpha) / 255 - pixelAt(onBlack, 74, 64)[1])).toBeLessThan(2);
  });

  test('looks the same at pixel ratio 2', async () => {
    const dense = halved(await filtered(Filter, lamp([20, 20, 20], 2), props, 2));
    expect(psnr(dense, await filtered(Filter, lamp([20, 20, 20]), props))).toBeGreaterThan(42);
  });

  test('spreads no NaN', async () => {
    const OneBadPixel = defineTexture({
      name: 'OneBadPixel',
      props: { zero: { type: 'number', default: 0 } },
      sample: 'return floor(uv * size) == vec2(30, 20) ? vec4(zero / zero) : vec4(0.9, 0.9, 0.9, 1.0);',
    });
    const { data } = await draw(
      <Filter {...props}>
        <OneBadPixel />
      </Filter>,
    );
    expect(data.filter((level, index) => level < 229 && index >> 2 !== 20 * 64 + 30)).toHaveLength(0);
  });
});

test('BloomFilter gives a lamp a round glow that falls with distance', async () => {
  const result = await filtered(BloomFilter, lamp([0, 0, 0]), { radius: 10, amount: 8 });
  const levels = [5, 10, 16, 24, 40].map((distance) => greenAround(result, distance, 0));
  expect(levels).toEqual([...new Set(levels)].sort((a, b) => b - a));
  for (const degrees of [45, 90, 135, 200, 270]) {
    expect(Math.abs(greenAround(result, 16, degrees) - levels[2])).toBeLessThanOrEqual(3);
  }
});

describe('GlareFilter', () => {
  test('draws unbroken rays at its angles, as long as its length, and nothing between them', async () => {
    const result = await filtered(GlareFilter, lamp([0, 0, 0]), { rays: 6, angle: 20, length: 50, dispersion: 0 });
    for (let ray = 20; ray < 360; ray += 60) {
      const levels = [8, 14, 20, 26, 32].map((distance) => greenAround(result, distance, ray));
      expect(levels).toEqual([...new Set(levels)].sort((a, b) => b - a));
      expect(levels[2]).toBeGreaterThan(20);
      expect(greenAround(result, 58, ray)).toBe(0);
      expect(greenAround(result, 24, ray + 30)).toBe(0);
    }
  });

  test('keeps the longest ray smooth', async () => {
    const result = await filtered(GlareFilter, lamp([0, 0, 0]), { rays: 2, angle: 0, length: 400, dispersion: 0 });
    const levels = range(74, 120).map((x) => pixelAt(result, x, 64)[1]);
    expect(levels.at(-1)).toBeGreaterThan(20);
    expect(Math.max(...levels.slice(1).map((level, index) => Math.abs(level - levels[index])))).toBeLessThan(12);
  });

  test('finds no star in an even pale grey', async () => {
    const pale = makePixels(64, 48, () => [235, 235, 235]);
    expect(maxDifference(await filtered(GlareFilter, pale), pale)).toBe(0);
  });
});
