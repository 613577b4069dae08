import {
  ColorMatrixFilter,
  CurvesFilter,
  DuotoneFilter,
  ExposureFilter,
  PosterizeFilter,
  TemperatureFilter,
  ThresholdFilter,
  VignetteFilter,
} from 'undula';
import { describe, expect, it } from 'vitest';
import { chart, drawOn, expectToMap } from '../../../../../test/color-chart.js';
import { probeGl } from '../../../../../test/gl-probe.js';
import { maxDifference, pixelAt } from '../../../../../test/pixels.js';
import { draw, show } from '../../../../../test/show.js';

const decode = (c: number) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
const encode = (c: number) => (c <= 0.0031308 ? c * 12.92 : 1.055 * c ** (1 / 2.4) - 0.055);
const lightness = ([r, g, b]: number[]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;
const mix = (from: number[], to: number[], share: number) => to.map((end, at) => from[at] + (end - from[at]) * share);

describe('ColorMatrixFilter', () => {
  const rows = [
    [0.9, 0.3, -0.2, 0, 0.05],
    [0.1, 0.5, 0.2, 0.1, 0],
    [-0.3, 0, 1.4, 0, -0.1],
    [0.3, 0, 0, 0.4, 0.2],
  ];

  it('takes rows, acts on straight alpha, and mixes by amount', () =>
    expectToMap(
      <ColorMatrixFilter matrix={rows} amount={0.5} />,
      (color) => {
        const result = rows.map((row) => [...color, 1].reduce((sum, value, at) => sum + value * row[at], 0));
        return mix(color, result, 0.5);
      },
      1.5,
    ));

  it('takes 3×3 weights', () =>
    expectToMap(<ColorMatrixFilter matrix={new Float32Array([0, 1, 0, 0, 0, 1, 1, 0, 0])} />, ([r, g, b]) => [
      g,
      b,
      r,
    ]));

  it.each([[[1, 2, 3]], [Array(20).fill(NaN)], [Array(5).fill([1, 0, 0, 0])], ['identity'], [null]])(
    'refuses %j by name',
    async (matrix) => {
      const { errors } = await show(<ColorMatrixFilter matrix={matrix as never}>{chart}</ColorMatrixFilter>);
      expect(errors).toMatchObject([{ code: 'invalid-prop', message: expect.stringContaining('matrix must be') }]);
    },
  );
});

describe('ExposureFilter', () => {
  it.each([1, -2.5, 6, -6])('multiplies the light by 2 to the power of %d', (stops) =>
    expectToMap(<ExposureFilter stops={stops} />, (color) =>
      color.slice(0, 3).map((c) => encode(decode(c) * 2 ** stops)),
    ),
  );
});

describe('TemperatureFilter', () => {
  /** The CIE 1931 colour and luminance of what becomes of a grey. */
  async function greyUnder(props: object) {
    const [r, g, b] = pixelAt(await drawOn(<TemperatureFilter {...props} />, () => [170, 170, 170]), 0, 0).map(
      (level) => decode(level / 255),
    );
    const [X, Y, Z] = [
      0.4124 * r + 0.3576 * g + 0.1805 * b,
      lightness([r, g, b]),
      0.0193 * r + 0.1192 * g + 0.9505 * b,
    ];
    return { x: X / (X + Y + Z), y: Y / (X + Y + Z), Y };
  }

  // McCamy's formula, which the filter does not use, reads a temperature back from a colour.
  it.each([2856, 4000, 5000, 9000])(
    'gives grey the colour of a light at %d K, and keeps its luminance',
    async (kelvin) => {
      const { x, y, Y } = await greyUnder({ kelvin });
      const n = (x - 0.332) / (0.1858 - y);
      expect(Math.abs((449 * n ** 3 + 3525 * n ** 2 + 6823.3 * n + 5520.33) / kelvin - 1)).toBeLessThan(0.03);
      expect(Y).toBeCloseTo(decode(170 / 255), 2);
    },
  );

  it('tints by 0.02 Duv towards magenta or green', async () => {
    const uv = ({ x, y }) => [4 * x, 6 * y].map((value) => value / (3 - 2 * x + 12 * y));
    const magenta = uv(await greyUnder({ kelvin: 6500, magenta: 1 }));
    const green = uv(await greyUnder({ kelvin: 6500, magenta: -1 }));
    expect(Math.hypot(magenta[0] - green[0], magenta[1] - green[1])).toBeCloseTo(0.04, 2);
    expect(magenta[1]).toBeLessThan(green[1]);
  });
});

describe('CurvesFilter', () => {
  const greys = (drawn: ImageData) => Array.from({ length: 256 }, (_, at) => pixelAt(drawn, at % 64, at >> 6)[0]);

  it('drops out while its curves run straight from corner to corner', async () => {
    const straight = (...inputs: number[]) => (
      <CurvesFilter rgb={inputs.map((input) => [input, input])}>{chart}</CurvesFilter>
    );
    const view = await show(straight(0, 0.3, 1));
    const gl = probeGl();
    const untouched = await view.update(straight(0, 0.6, 1));
    expect(gl.uploads).toBe(0);
    expect(maxDifference(await view.update(straight(0.4, 1)), untouched)).toBeGreaterThan(50);
  });

  it('applies each channel’s curve, then the common one', () =>
    expectToMap(
      <CurvesFilter
        red={[
          [0, 1],
          [1, 0],
        ]}
        blue={[
          [0.75, 1],
          [0.25, 0],
        ]}
        rgb={[
          [0, 0.2],
          [1, 0.7],
        ]}
      />,
      ([r, g, b]) => [1 - r, g, Math.min(Math.max(2 * b - 0.5, 0), 1)].map((c) => 0.2 + 0.5 * c),
    ));

  it('passes through its points', async () => {
    const levels = greys(await draw(<CurvesFilter rgb={[[0.2, 0.6]]}>{chart}</CurvesFilter>));
    expect([levels[0], levels[51], levels[255]]).toEqual([0, 153, 255]);
  });

  it('adds contrast when it is given no curve', async () => {
    const levels = greys(await draw(<CurvesFilter>{chart}</CurvesFilter>));
    expect(levels[64]).toBeLessThan(56);
    expect(levels[192]).toBeGreaterThan(200);
  });

  it('takes a dragged point with one upload, and a new amount with none', async () => {
    const curve = (y: number, amount = 1) => (
      <CurvesFilter rgb={[[0.2, y]]} amount={amount}>
        {chart}
      </CurvesFilter>
    );
    const view = await show(curve(0.3));
    const gl = probeGl();
    expect(greys(await view.update(curve(0.4)))[51]).toBe(102);
    await view.update(curve(0.4, 0.5));
    expect(gl).toMatchObject({ uploads: 1, links: 0 });
  });

  it('refuses points outside 0 to 1', async () => {
    const { errors } = await show(
      <CurvesFilter
        rgb={[
          [0, 0],
          [128, 140],
        ]}
      >
        {chart}
      </CurvesFilter>,
    );
    expect(errors).toMatchObject([{ code: 'invalid-prop', message: expect.stringContaining('from 0 to 1') }]);
  });
});

describe('DuotoneFilter', () => {
  it('maps lightness onto the line between its colours', () =>
    expectToMap(<DuotoneFilter shadows="#003366" highlights="rgb(255 204 0)" amount={0.8} />, (color) =>
      mix(color, mix([0, 0.2, 0.4], [1, 0.8, 0], lightness(color)), 0.8),
    ));

  it('leaves pure ink when a tone is transparent', () =>
    expectToMap(<DuotoneFilter shadows="#f00" highlights="rgb(0 255 0 / 0)" />, (color) => [
      1,
      0,
      0,
      color[3] * (1 - lightness(color)),
    ]));
});

describe('PosterizeFilter', () => {
  it('bands the colour of a translucent pixel, not its alpha', () =>
    expectToMap(<PosterizeFilter levels={5} />, (color) =>
      color.slice(0, 3).map((c) => Math.min(Math.floor(Math.round(c * 255) / 51), 4) / 4),
    ));
});

describe('ThresholdFilter', () => {
  it('cuts hard at its level', () =>
    expectToMap(
      <ThresholdFilter level={0.4} softness={0} />,
      (color) => Array(3).fill(+(lightness(color) > 0.4 - 1e-9)),
      0,
    ));

  it('blends its two colours across softness', () =>
    expectToMap(<ThresholdFilter level={0.6} softness={0.4} shadows="blue" highlights="yellow" />, (color) =>
      mix([0, 0, 1], [1, 1, 0], Math.min(Math.max((lightness(color) - 0.4) / 0.4, 0), 1)),
    ));
});

describe('VignetteFilter', () => {
  const shadeAt = ([u, v]: number[], [x, y]: number[], inner: number, outer: number) => {
    const along = Math.min(Math.max((Math.hypot(u - x, v - y) / Math.SQRT1_2 - inner) / (outer - inner), 0), 1);
    return 3 * along ** 2 - 2 * along ** 3;
  };

  it('darkens smoothly from inner to outer', () =>
    expectToMap(<VignetteFilter />, (color, uv) => mix(color, [0, 0, 0], 0.6 * shadeAt(uv, [0.5, 0.5], 0.4, 1))));

  it('links nothing as its centre leaves the middle', async () => {
    const view = await show(<VignetteFilter center={[0.5, 0.5]}>{chart}</VignetteFilter>);
    const { pixels } = view;
    const gl = probeGl();
    expect(
      maxDifference(await view.update(<VignetteFilter center={[0, 0]}>{chart}</VignetteFilter>), pixels),
    ).toBeGreaterThan(50);
    expect(gl.links).toBe(0);
  });

  it('takes a centre and a translucent tint', () =>
    expectToMap(
      <VignetteFilter amount={1} inner={0.1} outer={0.7} center={[0.2, 0.7]} tint="rgb(255 255 0 / 0.5)" />,
      (color, uv) => mix(color, [1, 1, 0], 0.5 * shadeAt(uv, [0.2, 0.7], 0.1, 0.7)),
    ));
});
