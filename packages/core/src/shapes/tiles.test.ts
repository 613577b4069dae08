import { expect, test } from 'vitest';
import { bandsOf } from './bands.js';
import { tilesOf } from './tiles.js';

test('a pixel of a waveform looks only at the edges near it', () => {
  const [count, width, height] = [10_000, 1000, 200];
  const corners = Array.from({ length: count }, (_, i) => [(width * i) / count, i % 2 ? 0 : height]).flat();
  const tiles = bandsOf(corners, height).flatMap((band) => tilesOf(band, width));
  const edgeCounts = tiles.map(({ edges }) => edges.length / 4);
  expect(Math.max(...edgeCounts)).toBeLessThan((5 * count) / width);
  expect(edgeCounts.reduce((sum, edgeCount) => sum + edgeCount)).toBeLessThan(4 * count);
});
