import { ConvolutionFilter, ImageTexture, KERNEL_PRESETS, type KernelPreset } from 'undula';
import { describe, expect, test } from 'vitest';
import { convolve, EDGES } from '../../../../test/convolve.js';
import { probeGl, spyOn } from '../../../../test/gl-probe.js';
import { grid, KERNEL_KINDS, outer } from '../../../../test/kernels.js';
import { makePixels, maxDifference, pixelAt, seededRandom, urlOf } from '../../../../test/pixels.js';
import { draw, show } from '../../../../test/show.js';

const [WIDTH, HEIGHT] = [24, 16];
const BOX = { width: WIDTH, height: HEIGHT, time: 0 };
const LEVELS = 3;

/** Noise is the hardest input: a tap in the wrong place, or with the wrong weight, always shows. */
function noise(width = WIDTH, height = HEIGHT, { transparent = false } = {}) {
  const random = seededRandom(width);
  const level = () => 255 * random();
  const alpha = () => (transparent ? [0, 85, 170, 255][Math.floor(4 * random())] : 255);
  const pixels = makePixels(width, height, () => [level(), level(), level(), alpha()]);
  return { pixels, picture: <ImageTexture src={urlOf(pixels)} /> };
}

describe.each([1, 1.25, 2])('at pixel ratio %s', (dpr) => {
  test.each(Object.keys(KERNEL_KINDS))('a %s kernel matches the CPU in every edge mode', async (kind) => {
    const { pixels, picture } = noise(WIDTH * dpr, HEIGHT * dpr);
    const kernel = KERNEL_KINDS[kind](seededRandom(100 * dpr));
    const view = await show(picture, { ...BOX, dpr });
    for (const edge of EDGES) {
      const drawn = await view.update(
        <ConvolutionFilter kernel={kernel} edge={edge}>
          {picture}
        </ConvolutionFilter>,
      );
      expect
        .soft(maxDifference(drawn, convolve(pixels, kernel, { edge, stride: dpr })), edge)
        .toBeLessThanOrEqual(LEVELS);
    }
    expect(view.errors).toEqual([]);
  });

  test('every preset matches the CPU', async () => {
    const { pixels, picture } = noise(WIDTH * dpr, HEIGHT * dpr);
    const view = await show(picture, { ...BOX, dpr });
    for (const [name, kernel] of Object.entries(KERNEL_PRESETS)) {
      const drawn = await view.update(<ConvolutionFilter kernel={name as KernelPreset}>{picture}</ConvolutionFilter>);
      // Some renderers round a read between pixels to a whole level, and a kernel magnifies that by its gain.
      const weights: number[] = kernel.flat();
      const gain = weights.reduce((sum, w) => sum + Math.abs(w), 0) / (weights.reduce((sum, w) => sum + w) || 1);
      const allowed = dpr % 1 ? Math.max(LEVELS, 0.75 * gain) : LEVELS;
      expect.soft(maxDifference(drawn, convolve(pixels, kernel, { stride: dpr })), name).toBeLessThanOrEqual(allowed);
    }
  });
});

test('kernel[0][0] weighs the pixel up and to the left, in rows or as a flat square', async () => {
  const dot = makePixels(WIDTH, HEIGHT, (x, y) => (x === 5 && y === 5 ? [255, 255, 255] : [0, 0, 0]));
  const rows = grid(3, 3, (x, y) => (x + y ? 0 : 1));
  for (const kernel of [rows, rows.flat(), new Float32Array(rows.flat())]) {
    const drawn = await draw(
      <ConvolutionFilter kernel={kernel}>
        <ImageTexture src={urlOf(dot)} />
      </ConvolutionFilter>,
      BOX,
    );
    expect([pixelAt(drawn, 6, 6)[0], pixelAt(drawn, 5, 5)[0], pixelAt(drawn, 4, 4)[0]]).toEqual([255, 0, 0]);
  }
});

const OPTIONS = [
  {},
  { divisor: 40 },
  { divisor: -8, bias: 1 },
  { bias: 0.25 },
  { bias: -0.25 },
  { amount: 0.4 },
  { amount: 1.7 },
  { step: 3 },
  { step: 0.5 },
  { step: 0 },
  { step: 30, edge: 'mirror' },
  { preserveAlpha: true },
  { preserveAlpha: false },
  { preserveAlpha: false, edge: 'transparent', amount: 0.5, bias: 0.1 },
] as const;

describe.each([false, true])('with transparent input %s', (transparent) => {
  test.each(['dense', 'separable', 'signed separable'])('each prop of a %s kernel matches the CPU', async (kind) => {
    const { pixels, picture } = noise(WIDTH, HEIGHT, { transparent });
    const kernel = KERNEL_KINDS[kind](seededRandom(7));
    const view = await show(picture, BOX);
    for (const props of OPTIONS) {
      const drawn = await view.update(
        <ConvolutionFilter kernel={kernel} {...props}>
          {picture}
        </ConvolutionFilter>,
      );
      const expected = convolve(pixels, kernel, { ...props, stride: 'step' in props ? props.step : 1 });
      expect.soft(maxDifference(drawn, expected), JSON.stringify(props)).toBeLessThanOrEqual(LEVELS);
    }
  });
});

test.each([
  ['cropped', [40, 16], {}],
  ['enlarged', [9, 7], {}],
  ['shrunk', [100, 70], {}],
  ['between bars', [16, 16], { fit: 'contain' }],
  ['mirrored', [24, 16], { mirror: true }],
] as const)('a source that is %s is convolved as it is shown', async (_, [width, height], props) => {
  const picture = <ImageTexture {...noise(width, height).picture.props} {...props} />;
  const view = await show(picture, BOX);
  const shown = view.pixels;
  for (const kernel of [KERNEL_PRESETS.boxBlur, grid(3, 1, (x) => x), outer([1, 4, 6, 4, 1], [1, 4, 6, 4, 1])]) {
    for (const edge of EDGES) {
      const drawn = await view.update(
        <ConvolutionFilter kernel={kernel} edge={edge}>
          {picture}
        </ConvolutionFilter>,
      );
      const difference = maxDifference(drawn, convolve(shown, kernel, { edge }));
      expect.soft(difference, `${kernel.length} rows, ${edge}`).toBeLessThanOrEqual(LEVELS);
    }
  }
});

test('weights that sum to 0 only on paper are divided by 1', async () => {
  const { pixels, picture } = noise();
  const kernel = [[0.1, 0.2, -0.3]];
  const drawn = await draw(
    <ConvolutionFilter kernel={kernel} bias={0.5}>
      {picture}
    </ConvolutionFilter>,
    BOX,
  );
  expect(maxDifference(drawn, convolve(pixels, kernel, { divisor: 1, bias: 0.5 }))).toBeLessThanOrEqual(LEVELS);
});

test('a kernel of zeros gives the bias', async () => {
  const filter = (
    <ConvolutionFilter kernel={grid(3, 3, () => 0)} bias={0.2} preserveAlpha>
      {noise().picture}
    </ConvolutionFilter>
  );
  expect(pixelAt(await draw(filter, BOX), 3, 3)).toEqual([51, 51, 51, 255]);
});

describe('cost', () => {
  test.each(['dense', 'separable', 'signed', '31×31'])('sixty changes of %s weights link nothing', async (kind) => {
    const { pixels, picture } = noise();
    const random = seededRandom(3);
    let kernel = KERNEL_KINDS[kind](random);
    const view = await show(<ConvolutionFilter kernel={kernel}>{picture}</ConvolutionFilter>, BOX);
    const gl = probeGl();
    for (let change = 0; change < 60; change++) {
      kernel = KERNEL_KINDS[kind](random);
      await new Promise((onDraw) =>
        view.set(<ConvolutionFilter kernel={kernel}>{picture}</ConvolutionFilter>, { onDraw }),
      );
    }
    expect([gl.links, gl.allocations]).toEqual([0, 0]);
    expect(maxDifference(view.pixels, convolve(pixels, kernel))).toBeLessThanOrEqual(LEVELS);
  });

  test('a kernel whose zeros and signs keep changing soon stops linking, and stays right', async () => {
    const { pixels, picture } = noise();
    const random = seededRandom(4);
    const view = await show(picture, BOX);
    const gl = probeGl();
    for (let change = 0; change < 30; change++) {
      const kernel = grid(5, 5, () => Math.round(3 * random() - 1));
      const drawn = await view.update(
        <ConvolutionFilter kernel={kernel} divisor={12}>
          {picture}
        </ConvolutionFilter>,
      );
      expect(maxDifference(drawn, convolve(pixels, kernel, { divisor: 12 }))).toBeLessThanOrEqual(LEVELS);
    }
    expect(gl.links).toBeLessThanOrEqual(3);
  });

  const BELL = [1, 8, 28, 56, 70, 56, 28, 8, 1];
  // Each has a size of its own, so that its programs are compiled here and not found in the cache.
  test.each([
    [
      'a cross skips its zeros',
      grid(13, 13, (x, y) => ((x === 6 && y % 6 === 0) || (y === 6 && x % 6 === 0) ? 1 : 0)),
      1,
      4,
    ],
    ['a blur is split, and its neighbours merged', outer(BELL, BELL), 2, 10],
    ['a signed separable kernel is split', outer(BELL, [1, -2, 3, -4, 5, -4, 3, -2, 9, 1, 1]), 2, 20],
    ['an unsharp mask is split beside its centre', grid(13, 3, (x, y) => (x === 6 && y === 1 ? 80 : -1)), 2, 9],
  ])('%s', async (_, kernel, passes, mostReads) => {
    const { picture } = noise();
    const view = await show(picture, BOX);
    let reads = 0;
    spyOn(WebGL2RenderingContext.prototype, 'shaderSource', (_, [shader, code], gl) => {
      if (gl.getShaderParameter(shader, gl.SHADER_TYPE) !== gl.FRAGMENT_SHADER) return;
      reads += code.match(/weights\w*\[\d+\]\*(source|single)/g)?.length ?? 0;
    });
    await view.update(<ConvolutionFilter kernel={kernel}>{picture}</ConvolutionFilter>);
    const gl = probeGl();
    await view.settle();
    expect(gl.draws).toBe(passes);
    expect(reads).toBeGreaterThan(0);
    expect(reads).toBeLessThanOrEqual(mostReads);
  });

  test.each([{ enabled: false }, { amount: 0 }, { kernel: 'identity' }] as const)('%o is free', async (props) => {
    const { pixels, picture } = noise();
    const gl = probeGl();
    const view = await show(
      <ConvolutionFilter kernel={outer(BELL, BELL)} {...props}>
        {picture}
      </ConvolutionFilter>,
      BOX,
    );
    expect(gl.draws).toBe(view.draws);
    expect(maxDifference(view.pixels, pixels)).toBe(0);
  });
});
