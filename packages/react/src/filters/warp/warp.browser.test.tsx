import type { ReactElement } from 'react';
import {
  BulgeFilter,
  ColorTexture,
  DisplaceFilter,
  GlassFilter,
  ImageTexture,
  KaleidoscopeFilter,
  SepiaFilter,
  SwirlFilter,
  TransformFilter,
} from 'undula';
import { describe, expect, it } from 'vitest';
import { probeGl } from '../../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, psnr, urlOf } from '../../../../../test/pixels.js';
import { draw, show } from '../../../../../test/show.js';

const SIZE = { width: 120, height: 80 };
const { width, height } = SIZE;
/** Each pixel's colour says where it is, so a warped copy says where each pixel was read. */
const RULER = makePixels(width, height, (x, y) => [2 * x + 1, 2 * y + 1, 0]);
const picture = (image: ImageData) => <ImageTexture src={urlOf(image)} />;
const on = (image: ImageData, filter: ReactElement, dpr = 1) =>
  draw(
    <>
      {picture(image)}
      {filter}
    </>,
    { ...SIZE, dpr },
  );

/** For an offset from the middle in lengths, the offset that was read there. */
async function readsOf(filter: ReactElement, dpr = 1) {
  const drawn = await on(RULER, filter, dpr);
  return (x: number, y: number) => {
    const [red, green] = pixelAt(drawn, (width / 2 + x) * dpr, (height / 2 + y) * dpr);
    return [red / 2 - width / 2, green / 2 - height / 2];
  };
}
const expectNear = (found: number[], wanted: number[], lengths = 0.75) =>
  expect(Math.hypot(found[0] - wanted[0], found[1] - wanted[1]), `${found} for ${wanted}`).toBeLessThan(lengths);

describe('TransformFilter', () => {
  it.each([
    { translate: [11, -7], rotate: 0, scale: [1, 1], origin: [0.5, 0.5] },
    { translate: [5, 3], rotate: 25, scale: [0.8, 1.2], origin: [0.25, 0.75] },
    { translate: [0, 0], rotate: -100, scale: [-0.5, 0.5], origin: [0.5, 0.5] },
  ] as const)('places the picture where a 2D canvas does: %j', async (props) => {
    const context = new OffscreenCanvas(width, height).getContext('2d');
    const [x, y] = [props.origin[0] * width, props.origin[1] * height];
    context.translate(x + props.translate[0], y + props.translate[1]);
    context.rotate((props.rotate * Math.PI) / 180);
    context.scale(props.scale[0], props.scale[1]);
    context.drawImage(await createImageBitmap(RULER), -x, -y);
    const wanted = context.getImageData(0, 0, width, height);
    // Only some engines smooth the outline of a turned image.
    expect(psnr(await on(RULER, <TransformFilter {...props} />), wanted)).toBeGreaterThan(props.rotate ? 27 : 50);
  });

  it('smooths a turned edge, averages what it shrinks, and shows nothing at scale 0', async () => {
    const turned = await on(RULER, <TransformFilter rotate={10} scale={0.7} />);
    expect(new Set(turned.data.filter((_, i) => i % 4 === 3)).size).toBeGreaterThan(40);
    const lines = makePixels(width, height, (x) => Array(3).fill(x % 4 ? 0 : 255));
    const shrunk = await on(lines, <TransformFilter scale={0.25} />);
    for (let x = 48; x < 72; x++) expect(Math.abs(pixelAt(shrunk, x, 40)[0] - 64)).toBeLessThan(3);
    expect(Math.max(...(await on(RULER, <TransformFilter scale={0} />)).data)).toBe(0);
  });
});

describe('DisplaceFilter', () => {
  it.each([1, 2])('reads at amount × (channel − ½), as feDisplacementMap is defined, at ratio %d', async (dpr) => {
    const map = makePixels(width, height, (x, y) => [x < 60 ? 255 : 51, y < 40 ? 0 : 204, 0]);
    const read = await readsOf(<DisplaceFilter distance={20} map={picture(map)} />, dpr);
    expectNear(read(-20.5, -10.5), [-20.5 + 10, -10.5 - 10]);
    expectNear(read(20.5, 10.5), [20.5 - 6, 10.5 + 6]);
  });

  it('reads along the angle by luminance, and not at all where the map is transparent', async () => {
    const read = await readsOf(<DisplaceFilter mode="luminance" angle={90} map={<ColorTexture color="white" />} />);
    expectNear(read(0.5, 0.5), [0.5, 15.5]);
    expect(maxDifference(await on(RULER, <DisplaceFilter map={<ColorTexture color="#f000" />} />), RULER)).toBe(0);
  });
});

describe('BulgeFilter', () => {
  it.each([0.5, -1])('magnifies the middle by 1 / (1 − %d), in a circle, and nothing outside', async (amount) => {
    const read = await readsOf(<BulgeFilter amount={amount} radius={36} />);
    expectNear(read(3.5, -2.5), [3.5 * (1 - amount), -2.5 * (1 - amount)]);
    expectNear(read(18.5, 0.5), read(0.5, 18.5).reverse());
    expectNear(read(36.5, 0.5), [36.5, 0.5], 0.01);
  });
});

describe('SwirlFilter', () => {
  it.each([1, 2])('turns clockwise by a quarter of its angle halfway out, at ratio %d', async (dpr) => {
    const read = await readsOf(<SwirlFilter angle={360} radius={37} />, dpr);
    expectNear(read(18.5, 0.5), [0.5, -18.5], 1.5);
    expectNear(read(0.5, 18.5), [18.5, -0.5], 1.5);
    expectNear(read(40.5, 0.5), [40.5, 0.5]);
  });
});

describe('KaleidoscopeFilter', () => {
  it('keeps one wedge and reflects it all round', async () => {
    const read = await readsOf(<KaleidoscopeFilter segments={4} />);
    const [a, b] = [10.5, 25.5];
    for (const [x, y] of [
      [a, b],
      [b, a],
    ])
      for (const across of [1, -1]) for (const down of [1, -1]) expectNear(read(x * across, y * down), [a, -b]);
  });

  it('takes the wedge from its angle, origin and zoom', async () => {
    const read = await readsOf(<KaleidoscopeFilter segments={4} angle={90} origin={[0.25, 0.5]} zoom={2} />);
    expectNear(read(10.5, -25.5), [-30 + 12.75, 5.25]);
  });
});

describe('GlassFilter', () => {
  it('makes each flute a lens across, and leaves heights alone', async () => {
    const read = await readsOf(<GlassFilter cellSize={21} shine={0} dispersion={0} />);
    expectNear(read(10.5, 7.5), [10.5, 7.5]);
    expect(read(14.5, 7.5)[0] - read(6.5, 7.5)[0]).toBeGreaterThan(12);
    expectNear(read(15.5 - 21, 7.5), [read(15.5, 7.5)[0] - 21, 7.5]);
  });

  it.each(['fluted', 'tiles', 'hammered', 'rippled'] as const)(
    '%s only moves light, but for shine',
    async (pattern) => {
      const flat = makePixels(width, height, () => [200, 100, 50, 128]);
      expect(maxDifference(await on(flat, <GlassFilter pattern={pattern} shine={0} frost={4} />), flat)).toBeLessThan(
        2,
      );
      const shining = await on(flat, <GlassFilter pattern={pattern} />);
      expect(maxDifference(shining, flat)).toBeGreaterThan(10);
      expect(new Set(shining.data.filter((_, i) => i % 4 === 3))).toEqual(new Set([128]));
    },
  );

  it('scatters an edge over the length of its frost', async () => {
    const halves = makePixels(width, height, (x) => Array(3).fill(x < 60 ? 0 : 255));
    const frosted = await on(halves, <GlassFilter refraction={0} shine={0} frost={10} />);
    const column = (x: number) => Array.from({ length: height }, (_, y) => pixelAt(frosted, x, y)[0]);
    expect(Math.max(...column(48))).toBe(0);
    // A chord 4.5 from the middle of a disc of radius 10 cuts off 22% of it.
    expect(column(55).reduce((sum, level) => sum + level) / height / 255).toBeCloseTo(0.22, 1);
  });
});

it('draws a run of warps and a colour filter as one pass, and links nothing as they move', async () => {
  const source = picture(RULER);
  const chain = (angle: number) => (
    <>
      {source}
      <TransformFilter rotate={angle} />
      <BulgeFilter />
      <SwirlFilter angle={angle} />
      <KaleidoscopeFilter />
      <DisplaceFilter />
      <SepiaFilter />
    </>
  );
  const view = await show(chain(10), SIZE);
  const probe = probeGl();
  const before = view.draws;
  await view.update(chain(20));
  expect([probe.draws / (view.draws - before), probe.links, view.errors]).toEqual([1, 0, []]);
});
