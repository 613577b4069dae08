import { ImageTexture } from 'undula';
import { expect, test } from 'vitest';
import { makePixels, maxDifference, urlOf } from '../../../../test/pixels.js';
import { draw } from '../../../../test/show.js';

test.each(['none', 'premultiply'] as const)(
  'an ImageBitmap with premultiplyAlpha %s keeps its colours',
  async (premultiplyAlpha) => {
    const pixels = makePixels(64, 48, (x, y) => [200, 5 * y, 50, 4 * x]);
    const bitmap = await createImageBitmap(await (await fetch(urlOf(pixels))).blob(), { premultiplyAlpha });
    expect(maxDifference(await draw(<ImageTexture src={bitmap} />), pixels)).toBeLessThanOrEqual(2);
  },
);
