import { ChromaKeyFilter, VideoTexture } from 'undula';
import { describe, expect, it } from 'vitest';
import { drawOn } from '../../../../../test/color-chart.js';
import { pixelAt } from '../../../../../test/pixels.js';
import { draw } from '../../../../../test/show.js';

/** What the filter makes of each colour. */
async function keyed(colors: number[][], props = {}): Promise<number[][]> {
  const drawn = await drawOn(<ChromaKeyFilter {...props} />, (x) => colors[x], { width: colors.length, height: 1 });
  return colors.map((_, x) => pixelAt(drawn, x, 0));
}

const alphas = (colors: number[][]) => colors.map((color) => color[3]);

const SUBJECT = [
  [255, 255, 255, 255],
  [128, 128, 128, 255],
  [0, 0, 0, 255],
  [241, 194, 167, 255],
  [96, 57, 38, 255],
  [220, 30, 40, 255],
  [250, 220, 20, 255],
  [120, 60, 30, 85],
];

describe('ChromaKeyFilter', () => {
  it('removes a green screen in light and in shadow, and a pure green', async () => {
    const screen = [
      [0, 177, 64],
      [40, 220, 90],
      [0, 80, 30],
      [25, 169, 64],
      [0, 255, 0],
    ];
    expect(alphas(await keyed(screen))).toEqual([0, 0, 0, 0, 0]);
  });

  it('leaves greys, skin and other colours exactly as they are', async () => {
    const colors = [...SUBJECT, [40, 70, 220, 255]];
    expect(await keyed(colors)).toEqual(colors);
  });

  it('keys any colour', async () => {
    expect(await keyed([[0, 71, 187], ...SUBJECT], { keyColor: '#0047bb' })).toEqual([[0, 0, 0, 0], ...SUBJECT]);
  });

  it('tells greys apart when the key is one', async () => {
    const greys = [
      [255, 255, 255],
      [245, 245, 245],
      [128, 128, 128],
      [0, 0, 0],
      [255, 0, 0],
    ];
    expect(alphas(await keyed(greys, { keyColor: 'white' }))).toEqual([0, 0, 255, 255, 255]);
    expect(alphas(await keyed(greys, { keyColor: 'black' }))).toEqual([255, 255, 255, 0, 255]);
  });

  it('fades an edge in steadily, and takes the green out of it', async () => {
    const edge = Array.from({ length: 21 }, (_, at) => [0, 177, 64].map((c) => c + ((200 - c) * at) / 20));
    const result = await keyed(edge);
    expect(alphas(result)).toEqual(alphas(result).toSorted((a, b) => a - b));
    expect(alphas(result).filter((alpha) => alpha % 255).length).toBeGreaterThan(3);
    const greenness = (colors: number[][]) => Math.max(...colors.map(([r, g, , a]) => ((g - r) * a) / 255));
    expect(greenness(result)).toBeLessThan(3);
    expect(greenness(await keyed(edge, { spill: 0 }))).toBeGreaterThan(20);
  });

  it('clears an unevenly lit, compressed screen with its defaults', async () => {
    const video = <VideoTexture src="/media/green-screen.mp4" playing={false} />;
    const drawn = await draw(<ChromaKeyFilter>{video}</ChromaKeyFilter>, { width: 128, height: 72 });
    const sides = Array.from({ length: 72 }, (_, y) => [0, 8, 119, 127].map((x) => pixelAt(drawn, x, y))).flat();
    expect(Math.max(...alphas(sides))).toBe(0);
    expect(drawn.data.filter((level, at) => at % 4 === 3 && level === 255).length).toBeGreaterThan(1000);
  });
});
