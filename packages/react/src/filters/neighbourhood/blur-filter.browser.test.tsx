import { BlurFilter, DropShadowFilter, ImageTexture } from 'undula';
import { describe, expect, test } from 'vitest';
import { EDGES } from '../../../../../test/convolve.js';
import { gaussian, onlyColumns, spreadColumns } from '../../../../../test/gaussian.js';
import { probeGl } from '../../../../../test/gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, psnr, urlOf } from '../../../../../test/pixels.js';
import { draw, show } from '../../../../../test/show.js';

const PHOTO = '/media/osprey.webp';

const blurred = (src: string, props: object) => (
  <BlurFilter {...props}>
    <ImageTexture src={src} />
  </BlurFilter>
);
const leastDecibels = (sigma: number) => (sigma <= 16 ? 45 : 40);

describe('BlurFilter', () => {
  test('is a true Gaussian on a 720p photograph', { timeout: 60_000 }, async () => {
    const photo = await loadPixels(PHOTO);
    const columns = spreadColumns(photo.width, 24);
    const view = await show(blurred(PHOTO, { radius: 0 }), { width: 1280, height: 720 });
    for (const sigma of [0.5, 2, 3, 6, 16, 48, 100]) {
      const result = onlyColumns(await view.update(blurred(PHOTO, { radius: sigma })), columns);
      const decibels = psnr(result, gaussian(photo, sigma, 'clamp', columns));
      expect(decibels, `σ ${sigma}`).toBeGreaterThan(leastDecibels(sigma));
    }
  });

  test.each(EDGES)('is one on small, odd pictures too, where the edge is %s', async (edge) => {
    for (const [width, height] of [[151, 97], edge === 'wrap' ? [75, 49] : [33, 5]]) {
      const photo = await loadPixels(PHOTO, width, height);
      const src = urlOf(photo);
      const view = await show(blurred(src, { edge }), { width, height });
      for (const sigma of [1, 2.99, 3, 8, 16, 100]) {
        const decibels = psnr(await view.update(blurred(src, { radius: sigma, edge })), gaussian(photo, sigma, edge));
        expect(decibels, `σ ${sigma} on ${width}×${height}`).toBeGreaterThan(leastDecibels(sigma));
      }
      view.unmount();
    }
  });

  test('counts its radius in lengths', async () => {
    const photo = await loadPixels(PHOTO, 160, 120);
    const result = await draw(blurred(urlOf(photo), { radius: 5 }), { width: 80, height: 60, dpr: 2 });
    expect(psnr(result, gaussian(photo, 10))).toBeGreaterThan(45);
  });

  test('has no dark rim, at the sides or around a cut-out', async () => {
    const white = makePixels(64, 48, () => [255, 255, 255]);
    expect(maxDifference(await draw(blurred(urlOf(white), { radius: 20 })), white)).toBe(0);
    const cutout = makePixels(64, 48, (x) => (x < 32 ? [255, 255, 255] : [0, 0, 0, 0]));
    const [red, , , alpha] = pixelAt(await draw(blurred(urlOf(cutout), { radius: 8 })), 32, 24);
    expect(red).toBeGreaterThan(252);
    expect(Math.abs(alpha - 121)).toBeLessThan(4);
  });

  test('shows no step where the radius moves to another level', async () => {
    const src = urlOf(await loadPixels(PHOTO, 201, 113));
    const view = await show(blurred(src, {}), { width: 201, height: 113 });
    for (const radius of [3, 6, 12, 24, 48]) {
      const before = await view.update(blurred(src, { radius: radius - 0.001 }));
      const after = await view.update(blurred(src, { radius }));
      expect(maxDifference(before, after), `at ${radius}`).toBeLessThanOrEqual(4);
      expect(psnr(before, after), `at ${radius}`).toBeGreaterThan(47);
    }
  });

  test('links at most two programs over the whole range of radii, and halves a still picture once', async () => {
    const src = urlOf(await loadPixels(PHOTO, 64, 48));
    const view = await show(blurred(src, { radius: 0.2 }));
    const probe = probeGl();
    for (const radius of [0.5, 1, 3, 5, 9, 100, 30, 16, 17, 18, 19]) {
      const before = view.draws;
      probe.draws = 0;
      view.set(blurred(src, { radius }));
      await expect.poll(() => view.draws).toBeGreaterThan(before);
    }
    expect(probe.links).toBeLessThanOrEqual(2);
    expect(probe.draws).toBe(3);
  });

  test('follows a new picture at the same radius', async () => {
    const flat = (level: number) => urlOf(makePixels(64, 48, () => [level, level, level]));
    const view = await show(blurred(flat(40), { radius: 16 }));
    view.set(blurred(flat(200), { radius: 16 }));
    await expect.poll(() => pixelAt(view.pixels, 9, 9)[0]).toBe(200);
  });

  test('has a blurred stand-in', async () => {
    const { root } = await show(blurred(PHOTO, { radius: 6 }));
    expect(root.querySelector<HTMLElement>('[data-undula=BlurFilter]').style.filter).toBe('blur(6px)');
  });
});

describe('DropShadowFilter', () => {
  const [width, height] = [97, 71];
  // It touches the left side, so that its shadow comes partly from outside.
  const shape = makePixels(width, height, (x, y) =>
    Math.hypot(x - 18, y - 30) < 22 ? [250, 200, 40, x < 25 ? 255 : 160] : [0, 0, 0, 0],
  );

  /** The browser's own `drop-shadow()`, drawn inside an SVG image. */
  async function byCss(filter: string) {
    const image = `<img xmlns="http://www.w3.org/1999/xhtml" src="${urlOf(shape)}" style="display:block;filter:${filter}"/>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${image}</foreignObject></svg>`;
    return loadPixels(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  }

  test.each([
    { offsetX: 6, offsetY: -9, radius: 0 },
    { offsetX: 5, offsetY: 7, radius: 2 },
    { offsetX: 21, offsetY: 3, radius: 6 },
    { offsetX: -7, offsetY: 13, radius: 15 },
  ])('is the blurred outline, moved by $offsetX, $offsetY at σ $radius', async (props) => {
    const { offsetX, offsetY, radius } = props;
    const color = 'rgba(0, 40, 120, 0.8)';
    const result = await draw(
      <DropShadowFilter {...props} color={color}>
        <ImageTexture src={urlOf(shape)} />
      </DropShadowFilter>,
      { width, height },
    );

    const margin = 24;
    const padded = makePixels(width + 2 * margin, height + 2 * margin, (x, y) => {
      const inside = x >= margin && x < width + margin && y >= margin && y < height + margin;
      return inside ? pixelAt(shape, x - margin, y - margin) : [0, 0, 0, 0];
    });
    const outline = radius ? gaussian(padded, radius, 'transparent') : padded;
    const expected = makePixels(width, height, (x, y) => {
      const [r, g, b, front] = pixelAt(shape, x, y);
      const behind = 0.8 * pixelAt(outline, x + margin - offsetX, y + margin - offsetY)[3] * (1 - front / 255);
      const mixed = (own: number, shadow: number) => (own * front + shadow * behind) / (front + behind || 1);
      return [mixed(r, 0), mixed(g, 40), mixed(b, 120), front + behind];
    });
    expect(psnr(result, expected)).toBeGreaterThan(48);

    const filter = `drop-shadow(${offsetX}px ${offsetY}px ${radius}px ${color})`;
    expect(psnr(result, await byCss(filter))).toBeGreaterThan(42);
  });
});
