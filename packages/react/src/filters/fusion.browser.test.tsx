import { createElement, Fragment, type ReactNode } from 'react';
import {
  BrightnessFilter,
  ChromaKeyFilter,
  ColorMatrixFilter,
  ConvolutionFilter,
  CurvesFilter,
  defineFilter,
  defineMultiPassFilter,
  defineTexture,
  DitherFilter,
  DuotoneFilter,
  ExposureFilter,
  GrainFilter,
  HueRotateFilter,
  ImageTexture,
  InvertFilter,
  LutFilter,
  PosterizeFilter,
  TemperatureFilter,
  ThresholdFilter,
  VideoTexture,
  VignetteFilter,
} from 'undula';
import { describe, expect, it } from 'vitest';
import { expectAsleep } from '../../../../test/asleep.js';
import { CHART, chart } from '../../../../test/color-chart.js';
import { CSS_NAMES, cssStep, randomCssStep } from '../../../../test/css-steps.js';
import { FloatPicture, premultiply, unpremultiply, type Edge } from '../../../../test/float-picture.js';
import { probeGl, spyOn } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, psnr, seededRandom, urlOf } from '../../../../test/pixels.js';
import { draw, show } from '../../../../test/show.js';

const [WIDTH, HEIGHT] = [48, 32];
const EDGES: Edge[] = ['clamp', 'wrap', 'mirror', 'transparent'];

/** Makes its input be drawn into a target first, so that nothing fuses across it. */
const Barrier = defineMultiPassFilter({
  name: 'Barrier',
  passes: () => Array(2).fill({ sample: 'return source(uv);', onPixels: true }),
});

const Move = defineFilter({
  name: 'Move',
  props: {
    zoom: { type: 'point', default: [1, 1] },
    by: { type: 'point', default: [0, 0] },
    edge: { type: 'enum', options: EDGES, default: 'clamp' },
  },
  warp: 'return (uv - 0.5) / zoom + 0.5 + by / size;',
});

const Waves = defineTexture({
  name: 'Waves',
  props: { phase: { type: 'number', default: 0 } },
  color: `
    vec4 turns = vec4(7.0 * uv, 5.0 * (uv.x - uv.y), 4.0 * uv.x);
    return vec4(0.5, 0.5, 0.5, 0.7) + vec4(0.45, 0.45, 0.45, 0.3) * sin(turns + phase);
  `,
});
const waves = (phase: number, u: number, v: number) =>
  [7 * u, 7 * v, 5 * (u - v), 4 * u].map(
    (turn, c) => (c < 3 ? 0.5 : 0.7) + (c < 3 ? 0.45 : 0.3) * Math.sin(turn + phase),
  );

/** A picture as elements, with `cut` put around every filter's input, and as floats at a pixel ratio. */
interface Tree {
  element(cut: (input: ReactNode) => ReactNode): ReactNode;
  truth(ratio: number): FloatPicture;
}

const raster = (ratio: number, colorAt: (u: number, v: number) => number[]) =>
  new FloatPicture(WIDTH * ratio, HEIGHT * ratio, colorAt);
const stack = (...children: ReactNode[]) => createElement(Fragment, {}, ...children);

function randomTree(seed: number): Tree {
  const random = seededRandom(seed);
  const pick = <T,>(...choices: T[]) => choices[Math.floor(random() * choices.length)];

  function source(): Tree {
    const phase = random() * 6;
    if (random() < 0.4) {
      return {
        element: () => <Waves phase={phase} />,
        truth: (ratio) => raster(ratio, (u, v) => premultiply(waves(phase, u, v))),
      };
    }
    // An image twice as wide as the box, of which `cover` shows the middle half.
    const fit = pick('fill', 'cover') as 'fill' | 'cover';
    const src = urlOf(
      makePixels(2 * WIDTH, HEIGHT, (x, y) =>
        waves(phase, (x + 0.5) / WIDTH / 2, (y + 0.5) / HEIGHT).map((c) => 255 * c),
      ),
    );
    const image = new FloatPicture(2 * WIDTH, HEIGHT, (u, v) => premultiply(waves(phase, u, v)));
    return {
      element: () => <ImageTexture src={src} fit={fit} />,
      truth: (ratio) => raster(ratio, (u, v) => image.at(fit === 'fill' ? u : 0.25 + u / 2, v)),
    };
  }

  function color() {
    const { wrap, apply } = randomCssStep(random);
    const read = (input: FloatPicture, u: number, v: number) => {
      const [r, g, b, a] = unpremultiply(input.at(u, v));
      return premultiply([...apply([r, g, b]), a]);
    };
    return { wrap, read };
  }

  function move() {
    // Steps of 4 are whole pixels at every ratio. A seam within a pixel is rightly sharper when resampled only once.
    const by = [pick(-8, 4, 12), pick(-4, 0, 8)] as const;
    const zoom = [pick(1, -1), pick(1, -1)] as const;
    const edge = pick(...EDGES);
    return {
      wrap: (children?: ReactNode) => (
        <Move zoom={zoom} by={by} edge={edge}>
          {children}
        </Move>
      ),
      read: (input: FloatPicture, u: number, v: number) =>
        input.at((u - 0.5) / zoom[0] + 0.5 + by[0] / WIDTH, (v - 0.5) / zoom[1] + 0.5 + by[1] / HEIGHT, edge),
    };
  }

  function convolve() {
    const kernel = Array.from({ length: 9 }, (_, at) => pick(0, 1, 3) + +(at === 4));
    const sum = kernel.reduce((total, weight) => total + weight);
    const edge = pick(...EDGES);
    return {
      wrap: (children?: ReactNode) => (
        <ConvolutionFilter kernel={kernel} edge={edge}>
          {children}
        </ConvolutionFilter>
      ),
      read(input: FloatPicture, u: number, v: number) {
        const taps = kernel.map((_, at) =>
          input.at(u + ((at % 3) - 1) / WIDTH, v + (Math.floor(at / 3) - 1) / HEIGHT, edge),
        );
        return [0, 1, 2, 3].map((c) => taps.reduce((total, tap, at) => total + (tap[c] * kernel[at]) / sum, 0));
      },
    };
  }

  /** Only a first sibling may end in a childless filter, which would otherwise take in the siblings before it too. */
  function grow(depth: number, isFirst: boolean): Tree {
    if (!depth) return source();
    if (random() < 0.2) {
      const [below, above] = [grow(depth - 1, isFirst), grow(depth >> 1, false)];
      return {
        element: (cut) => stack(below.element(cut), above.element(cut)),
        truth(ratio) {
          const [under, over] = [below.truth(ratio), above.truth(ratio)];
          return raster(ratio, (u, v) =>
            over.at(u, v).map((value, c, top) => value + under.at(u, v)[c] * (1 - top[3])),
          );
        },
      };
    }
    const { wrap, read } = pick(color, color, color, move, move, convolve)();
    const isFlat = isFirst && random() < 0.4;
    const input = grow(depth - 1, true);
    return {
      element: (cut) => (isFlat ? stack(cut(input.element(cut)), wrap()) : wrap(cut(input.element(cut)))),
      truth(ratio) {
        const picture = input.truth(ratio);
        return raster(ratio, (u, v) => read(picture, u, v));
      },
    };
  }

  return grow(3 + (seed % 4), true);
}

describe('a random tree', () => {
  const SEEDS = Array.from({ length: 16 }, (_, at) => at + 1);

  it.each(SEEDS)('%d is the same fused, unfused and in floats, at pixel ratios 1, 1.25 and 2', async (seed) => {
    const tree = randomTree(seed);
    const gl = probeGl();
    for (const dpr of [1, 1.25, 2]) {
      const options = { width: WIDTH, height: HEIGHT, dpr };
      gl.reset();
      const fused = await draw(
        tree.element((input) => input),
        options,
      );
      const fusedDraws = gl.draws;
      const unfused = await draw(
        tree.element((input) => <Barrier>{input}</Barrier>),
        options,
      );
      expect(gl.draws - fusedDraws).toBeGreaterThan(fusedDraws);

      const truth = tree.truth(dpr).pixels;
      for (const [name, a, b] of [
        ['fused, unfused', fused, unfused],
        ['fused', fused, truth],
        ['unfused', unfused, truth],
      ] as const) {
        expect.soft(psnr(a, b), `${name} at ${dpr}`).toBeGreaterThan(42);
        expect.soft(maxDifference(a, b), `${name} at ${dpr}`).toBeLessThan(12);
      }
    }
  });
});

describe('a run of colour filters', () => {
  const everyColorFilter = [
    ...CSS_NAMES.map((name) => cssStep(name, 0.3).wrap()),
    ...[ColorMatrixFilter, ExposureFilter, TemperatureFilter, CurvesFilter, DuotoneFilter, PosterizeFilter].map(
      (Filter) => createElement(Filter),
    ),
    ...[ThresholdFilter, ChromaKeyFilter, VignetteFilter, GrainFilter, DitherFilter].map((Filter) =>
      createElement(Filter),
    ),
    <LutFilter src="/fixtures/turn.cube" />,
  ];

  it.each([
    ['an image', chart],
    ['a fitted image', <ImageTexture src="/fixtures/disc.png" fit="contain" mirror />],
    ['a video', <VideoTexture src="/fixtures/quadrants.mp4" playing={false} />],
    ['a generated texture', <Waves />],
  ])('on %s is one draw, however long and in any order', async (name, source) => {
    const random = seededRandom(name.length);
    const run = everyColorFilter.map((filter) => ({ filter, place: random() })).sort((a, b) => a.place - b.place);
    const gl = probeGl();
    const view = await show(stack(source, ...run.map(({ filter }) => filter)));
    expect(view.errors).toEqual([]);
    expect(gl.draws).toBe(view.draws);
  });
});

describe('a filter that does nothing', () => {
  const Flicker = defineFilter({
    name: 'Flicker',
    props: { amount: { type: 'number', default: 1, neutral: 0 } },
    color: 'return vec4(color.rgb * (1.0 - amount * fract(time * 3.1415)), color.a);',
  });

  it('leaves no trace in the shader, and lets the canvas sleep', async () => {
    const sources = [];
    spyOn(WebGL2RenderingContext.prototype, 'shaderSource', (_, [, source]) => sources.push(source));
    const gl = probeGl();
    const idle = [
      <Flicker amount={0} />,
      <Flicker enabled={false} />,
      <GrainFilter speed={24} amount={0} />,
      <BrightnessFilter enabled={false} amount={({ time }) => time} />,
      <HueRotateFilter angle={720} />,
      <ConvolutionFilter amount={0} />,
      <ConvolutionFilter enabled={false} />,
    ];
    await draw(chart);
    const linked = sources.length;
    gl.reset();
    const view = await show(stack(chart, ...idle));
    expect(sources.slice(linked).join()).not.toMatch(/3\.1415\)|amount/);
    expect(gl.draws).toBe(1);
    expect(maxDifference(view.pixels, CHART)).toBe(0);
    await expectAsleep(view);
  });

  it.each([{ amount: 0 }, { enabled: false }])('puts a moving canvas to sleep by %j', async (props) => {
    const view = await show(<Flicker>{chart}</Flicker>);
    await expect.poll(() => view.draws).toBeGreaterThan(3);
    expect(maxDifference(await view.update(<Flicker {...props}>{chart}</Flicker>), CHART)).toBe(0);
    await expectAsleep(view);
  });

  it('links nothing as a value crosses its neutral', async () => {
    const picture = (amount: number) => <BrightnessFilter amount={amount}>{chart}</BrightnessFilter>;
    const view = await show(picture(1.2));
    const gl = probeGl();
    expect(maxDifference(await view.update(picture(1)), CHART)).toBe(0);
    await view.update(picture(0.8));
    expect(gl.links).toBe(0);
  });
});

describe('a run that is too long for one shader', () => {
  const INVERTED: [number, number][] = [
    [0, 1],
    [1, 0],
  ];

  it.each([
    ['textures', 34, <CurvesFilter rgb={INVERTED} />],
    ['steps', 220, <InvertFilter amount={1} />],
  ])('in %s takes few further passes, and is right', async (_, length, inversion) => {
    const gl = probeGl();
    const pixels = await draw(stack(chart, ...Array(length).fill(inversion)));
    expect(gl.draws).toBe(3);
    expect(psnr(pixels, CHART)).toBeGreaterThan(42);
  });
});
