import { cloneElement, type ReactElement } from 'react';
import { ImageTexture } from 'undula';
import { expect } from 'vitest';
import { makePixels, maxDifference, pixelAt, seededRandom, urlOf, type Pixels } from './pixels.js';
import { draw, type ShowOptions } from './show.js';

/** Takes straight RGBA from 0 to 1 and the place in the picture. Leaving alpha out of the result keeps it. */
export type ColorMap = (color: number[], uv: number[]) => number[];

const random = seededRandom(4);

/**
 * 64×48: every grey, the corners of the colour cube, then random colours. The last rows are a third opaque, in colours
 * that premultiply exactly, and the very last is transparent.
 */
export const CHART = makePixels(64, 48, (x, y) => {
  if (y < 4) return Array(3).fill(y * 64 + x);
  if (y === 4) return [1, 2, 4].map((bit) => (x & bit ? 255 : 0));
  const rgb = [0, 0, 0].map(() => Math.floor(random() * 256));
  return y < 40 ? rgb : [...rgb.map((level) => level - (level % 3)), y < 47 ? 85 : 0];
});

export const chart = <ImageTexture src={urlOf(CHART)} />;

/** What a filter should make of `image`, worked out in floats and not rounded. */
export function mapped(image: Pixels, map: ColorMap): Pixels {
  const { width, height } = image;
  const data = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = pixelAt(image, x, y).map((level) => level / 255);
      if (!color[3]) color.fill(0);
      const [r, g, b, a = color[3]] = map(color, [(x + 0.5) / width, (y + 0.5) / height]);
      data.push(...[r, g, b, a].map((value) => 255 * Math.min(Math.max(value, 0), 1)));
    }
  }
  return { width, height, data };
}

/**
 * Checks that `filter` does to every pixel of the chart what `map` does, to within `levels` of 255.
 * Half a level is rounding, and Firefox loses up to one more as a translucent pixel is read back.
 */
export async function expectToMap(filter: ReactElement, map: ColorMap, levels = 1.5): Promise<void> {
  const drawn = await draw(cloneElement(filter, {}, chart));
  expect(maxDifference(drawn, mapped(CHART, map))).toBeLessThanOrEqual(levels);
}

/** What `filter` makes of a picture whose colour at each pixel is `colorAt(x, y)`. */
export function drawOn(filter: ReactElement, colorAt: (x: number, y: number) => number[], options: ShowOptions = {}) {
  const { width = 64, height = 48 } = options;
  return draw(cloneElement(filter, {}, <ImageTexture src={urlOf(makePixels(width, height, colorAt))} />), options);
}
