import type { ReactNode } from 'react';
import {
  CircleShape,
  DropShadowFilter,
  GroupShape,
  ImageTexture,
  PolygonShape,
  RectShape,
  ThresholdFilter,
} from 'undula';
import { describe, expect, test } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, psnr, seededRandom, urlOf } from '../../../../test/pixels.js';
import { draw, frames, show, until } from '../../../../test/show.js';

const SAMPLES = 16;

/** What the browser's 2D canvas paints in 64×48 lengths, with 256 samples in each pixel. */
function painted(paint: (context: CanvasRenderingContext2D) => void, pixelRatio = 1): ImageData {
  const [width, height] = [64 * pixelRatio, 48 * pixelRatio];
  const canvas = Object.assign(document.createElement('canvas'), { width: width * SAMPLES, height: height * SAMPLES });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.scale(pixelRatio * SAMPLES, pixelRatio * SAMPLES);
  paint(context);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return makePixels(width, height, (x, y) => {
    const sum = [0, 0, 0, 0];
    for (let i = 0; i < SAMPLES ** 2; i++) {
      const at = 4 * ((y * SAMPLES + Math.floor(i / SAMPLES)) * canvas.width + x * SAMPLES + (i % SAMPLES));
      for (let k = 0; k < 4; k++) sum[k] += data[at + 3] * (k < 3 ? data[at + k] : 1);
    }
    return sum.map((level, k) => level / (k < 3 ? sum[3] || 1 : SAMPLES ** 2));
  });
}

const fill = (context: CanvasRenderingContext2D, path: string, style: string | CanvasGradient = 'red') => {
  context.fillStyle = style;
  context.fill(new Path2D(path));
};
const pathOf = (points: number[][]) => `M${points.join('L')}Z`;
const disc = (x: number, y: number, r: number) =>
  `M${x - r},${y}a${r},${r} 0 0 0 ${2 * r},0a${r},${r} 0 0 0 ${-2 * r},0`;
const ring = (count: number, radiusAt: (i: number) => number, turns = 1) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * turns * i) / count;
    const radius = radiusAt(i);
    return [32 + radius * Math.sin(angle), 24 - radius * Math.cos(angle)];
  });

describe('outlines match the 2D canvas', () => {
  const random = seededRandom(5);
  test.for<[string, number[][], number?]>([
    [
      'a concave arrow',
      [
        [4, 20.5],
        [36, 20.5],
        [30, 4],
        [60.3, 24],
        [30, 44],
        [36, 27],
        [4, 27],
      ],
    ],
    ['thin spikes', ring(40, (i) => (i % 2 ? 3 : 23)).reverse()],
    [
      'a sliver',
      [
        [2, 3],
        [62, 40],
        [62, 40.4],
      ],
    ],
    ['2,000 corners', ring(2000, () => 16 + 6 * random())],
    [
      'corners far outside',
      [
        [-5000, -900],
        [4000, 830],
        [20, 9000],
      ],
    ],
    [
      'a waveform that runs out at both sides',
      [...Array.from({ length: 400 }, (_, i) => [i / 5 - 8, 4 + 30 * random()]), [72, 44.5], [-8, 41]],
    ],
    // Where two edges cross inside one pixel, the overlap counts twice.
    ['a star that crosses itself', ring(5, () => 22, 2), 64],
  ])('a polygon with %s', async ([, points, most = 6]) => {
    const pixels = await draw(<PolygonShape points={points} color="#f00" />);
    const truth = painted((context) => fill(context, pathOf(points)));
    expect(maxDifference(pixels, truth)).toBeLessThan(most);
    expect(psnr(pixels, truth)).toBeGreaterThan(42);
  });

  test.for([1, 1.25, 2])('boxes and discs at pixel ratio %d', async (dpr) => {
    const pixels = await draw(
      <>
        <RectShape x={2.3} y={2.6} width={20} height={12.2} color="#f00" />
        <RectShape x={2} y={18.1} width={24} height={0.3} color="#f00" />
        <RectShape x={30} y={3} width={30} height={12} radius={99} color="#00f8" />
        <CircleShape x={14} y={34} radius={10.4} color="#0f0" />
        <CircleShape x={44} y={32} radius={5} scale={[-3, 1]} rotate={30} color="#00f" opacity={0.5} />
      </>,
      { dpr },
    );
    const truth = painted((context) => {
      fill(context, 'M2.3,2.6h20v12.2h-20zM2,18.1h24v.3h-24z');
      fill(context, 'M36,3h18a6,6 0 0 1 0,12h-18a6,6 0 0 1 0,-12', '#00f8');
      fill(context, disc(14, 34, 10.4), '#0f0');
      context.translate(44, 32);
      context.rotate(Math.PI / 6);
      context.scale(3, 1);
      fill(context, disc(0, 0, 5), '#0000ff80');
    }, dpr);
    expect(maxDifference(pixels, truth)).toBeLessThan(20);
    expect(psnr(pixels, truth)).toBeGreaterThan(44);
  });

  test('transforms nest, and follow a change of a group alone', async () => {
    const arm = <RectShape x={4} y={-2} width={12} height={4} rotate={40} origin={[0, 0.5]} color="#f00" />;
    const scene = (rotate: number) => (
      <GroupShape translate={[20, 14]} rotate={rotate}>
        <GroupShape translate={[3, 0]} scale={[2, 1.5]}>
          {arm}
        </GroupShape>
      </GroupShape>
    );
    const view = await show(scene(0));
    const { draws } = view;
    view.set(scene(25));
    await until(() => view.draws > draws);
    const truth = painted((context) => {
      const css = 'translate(20px,14px) rotate(25deg) translate(3px,0) scale(2,1.5) translate(4px,0) rotate(40deg)';
      context.setTransform(context.getTransform().multiply(new DOMMatrix(css)));
      fill(context, 'M0,-2h12v4h-12z');
    });
    expect(psnr(view.pixels, truth)).toBeGreaterThan(42);
  });
});

describe('fills', () => {
  // Colours that rise evenly with x make a linear gradient, whatever the outline.
  const colorAt = (x: number) => `rgb(${4 * x} 40 ${255 - 4 * x})`;
  const notched = [
    [0.5, 4.5],
    [60.5, 4.5],
    [30.5, 24.5],
    [50.5, 44.5],
    [10.5, 44.5],
  ];
  test.for<[string, ReactNode, string]>([
    ['a rectangle', <RectShape width={60} colors={[0, 60, 60, 0].map(colorAt)} />, 'M0,0h60v48h-60z'],
    ['a concave polygon', <PolygonShape points={notched} colors={notched.map(([x]) => colorAt(x))} />, pathOf(notched)],
    ['a disc', <CircleShape radius={20} colors={ring(12, () => 20).map(([x]) => colorAt(x))} />, disc(32, 24, 20)],
  ])('corner colours of %s blend as a gradient does', async ([name, shape, path]) => {
    const truth = painted((context) => {
      const gradient = context.createLinearGradient(0, 0, 60, 0);
      for (const end of [0, 1]) gradient.addColorStop(end, colorAt(60 * end));
      fill(context, path, gradient);
    });
    expect(maxDifference(await draw(shape), truth)).toBeLessThan(name === 'a disc' ? 16 : 6);
  });

  test("a child picture fills the shape's box, turns with it and lies over its colour", async () => {
    const src = urlOf(makePixels(32, 16, (x, y) => [8 * x, 16 * y, 0, x < 28 ? 255 : 0]));
    const pixels = await draw(
      <RectShape x={16} y={16} width={32} height={16} rotate={90} color="#00f">
        <ImageTexture src={src} />
      </RectShape>,
    );
    const truth = makePixels(64, 48, (x, y) => {
      const [u, v] = [y - 8, 39 - x];
      return u < 0 || u > 31 || v < 0 || v > 15 ? [0, 0, 0, 0] : u < 28 ? [8 * u, 16 * v, 0] : [0, 0, 255];
    });
    expect(maxDifference(pixels, truth)).toBeLessThan(3);
  });

  test('a shape clips the shapes that it wears, which stay sharp when it is enlarged', async () => {
    const pixels = await draw(
      <GroupShape translate={[32, 24]} scale={4}>
        <RectShape x={-5} y={-5} width={10} height={10}>
          <CircleShape x={0} y={0} radius={8} color="#f00" />
        </RectShape>
      </GroupShape>,
    );
    expect(
      psnr(
        pixels,
        painted((context) => fill(context, 'M12,4h32a32,32 0 0 1 -32,32z')),
      ),
    ).toBeGreaterThan(44);
  });
});

describe('batches', () => {
  test('600 moving shapes in groups take one draw call, and no link or allocation', async () => {
    const triangle = [
      [0, 0],
      [3, 0],
      [0, 3],
    ];
    const crowd = Array.from({ length: 200 }, (_, i) => (
      <GroupShape key={i} translate={({ time }) => [(i * 7 + time) % 64, (i * 5) % 48]}>
        <RectShape width={2} height={2} />
        <CircleShape x={0} y={0} radius={1} colors={['#f00', '#00f']} />
        <PolygonShape points={triangle} />
      </GroupShape>
    ));
    const view = await show(crowd);
    const probe = probeGl();
    const { draws } = view;
    await until(() => view.draws > draws + 2);
    expect(probe).toMatchObject({ draws: view.draws - draws, links: 0, allocations: 0 });

    view.set(<RectShape />);
    await view.settle();
    await frames(3);
    probe.reset();
    await frames(3);
    expect(probe.draws).toBe(0);
  });

  test('the order is that of the JSX, around a shape that wears a picture too', async () => {
    const bar = (x: number, color: string) => <RectShape key={color} x={x} width={30} color={color} />;
    const worn = (
      <RectShape key="worn" x={20} width={30}>
        <RectShape color="#fff" />
      </RectShape>
    );
    const layers = [bar(0, '#f00'), bar(10, '#0f0'), worn, bar(30, '#00f')];
    const row = (pixels: ImageData) => [5, 15, 25, 45].map((x) => pixelAt(pixels, x, 9).slice(0, 3).join());
    const view = await show(layers);
    expect(row(view.pixels)).toEqual(['255,0,0', '0,255,0', '255,255,255', '0,0,255']);
    expect(row(await view.update(layers.toReversed()))).toEqual(['255,0,0', '255,0,0', '255,0,0', '255,255,255']);
  });

  test('one draw has what any of its shapes needs, and a shape may gain colours later', async () => {
    const shapes = (colors?: string[]) => (
      <>
        <PolygonShape
          points={[
            [0, 0],
            [30, 0],
            [0, 30],
          ]}
          color="red"
        />
        <RectShape x={32} width={16} height={16} color="red" colors={colors} />
        <CircleShape x={56} y={40} radius={6} color="red" />
      </>
    );
    const view = await show(shapes());
    const pixels = await view.update(shapes(['blue', 'blue']));
    expect([pixelAt(pixels, 4, 4), pixelAt(pixels, 26, 26)[3]]).toEqual([[255, 0, 0, 255], 0]);
    expect(pixelAt(pixels, 40, 8)).toEqual([0, 0, 255, 255]);
  });

  test('a filter acts on the shapes together, and not on those after it', async () => {
    const pixels = await draw(
      <>
        <ThresholdFilter>
          <RectShape width={10} color="#fff" />
          <RectShape width={10} color="#0003" />
        </ThresholdFilter>
        <DropShadowFilter>
          <RectShape x={12} width={2} height={2} />
        </DropShadowFilter>
        <RectShape x={50} y={10} width={4} height={4} color="#f00" />
      </>,
    );
    expect(pixelAt(pixels, 2, 40)).toEqual([255, 255, 255, 255]);
    expect([pixelAt(pixels, 52, 12), pixelAt(pixels, 52, 16)[3]]).toEqual([[255, 0, 0, 255], 0]);
  });
});

test('shapes with no area draw nothing, and bad ones are named while the rest is drawn', async () => {
  const view = await show(
    <>
      <RectShape width={8} color="#f00" />
      <RectShape scale={0} />
      <RectShape width={-4}>
        <CircleShape />
      </RectShape>
      <PolygonShape
        points={[
          [0, 0],
          [64, 48],
        ]}
      />
      <PolygonShape
        points={[
          [0, 0],
          [9, NaN],
          [0, 9],
        ]}
      />
      <PolygonShape points={ring(65, () => 20)} colors={['#f00']} color="#0000" />
    </>,
  );
  expect(
    maxDifference(
      view.pixels,
      painted((context) => fill(context, 'M0,0h8v48h-8z')),
    ),
  ).toBe(0);
  expect(view.errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('<PolygonShape>: points[1] is 9,NaN'),
    expect.stringContaining('at most 64 corners'),
  ]);
});
