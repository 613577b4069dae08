import type { ReactElement } from 'react';
import {
  AsciiFilter,
  CanvasTexture,
  ChromaticFilter,
  GlassFilter,
  GlitchFilter,
  HalftoneFilter,
  ImageTexture,
  PixelateFilter,
  Transition,
} from 'undula';
import { describe, expect, it, onTestFinished } from 'vitest';
import { probeGl } from '../../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, seededRandom, urlOf } from '../../../../../test/pixels.js';
import { servedFile } from '../../../../../test/server-client.js';
import { draw, show, type ShowOptions } from '../../../../../test/show.js';

const [width, height] = [120, 96];
const over = (image: ImageData, filter: ReactElement) => (
  <>
    <ImageTexture src={urlOf(image)} />
    {filter}
  </>
);
const on = (image: ImageData, filter: ReactElement, options?: ShowOptions) =>
  draw(over(image, filter), { width, height, ...options });
const flat = (...color: number[]) => makePixels(width, height, () => color);

/** The straight-alpha mean of a rectangle, less what lies outside the image. */
function meanOf(image: ImageData, left = 0, top = 0, across = image.width, down = image.height): number[] {
  const sum = [0, 0, 0, 0];
  let count = 0;
  for (let y = Math.max(top, 0); y < Math.min(top + down, image.height); y++) {
    for (let x = Math.max(left, 0); x < Math.min(left + across, image.width); x++, count++) {
      const color = pixelAt(image, x, y);
      color.forEach((level, channel) => (sum[channel] += channel < 3 ? level * color[3] : level));
    }
  }
  return sum.map((total, channel) => total / (channel < 3 ? sum[3] || 1 : count));
}

describe('PixelateFilter', () => {
  const random = seededRandom(1);
  const speckled = (ratio: number) =>
    makePixels(width * ratio, height * ratio, (x, y) => [255 * random(), x, y, 155 + 100 * random()]);

  it.each([
    [2, 1],
    [8, 1],
    [13, 1],
    [50, 1],
    [7, 2],
    [40, 2],
  ])('fills each block of %d with its mean, at ratio %d', async (cellSize, dpr) => {
    const input = speckled(dpr);
    const side = cellSize * dpr;
    const start = (at: number, middle: number) => middle + Math.floor((at - middle) / side) * side;
    const means = new Map<string, number[]>();
    const wanted = makePixels(input.width, input.height, (x, y) => {
      const corner = [start(x, input.width / 2), start(y, input.height / 2)];
      if (!means.has(`${corner}`)) means.set(`${corner}`, meanOf(input, corner[0], corner[1], side, side));
      return means.get(`${corner}`);
    });
    expect(maxDifference(await on(input, <PixelateFilter cellSize={cellSize} />, { dpr }), wanted)).toBeLessThan(3);
  });

  it.each([12, 9])('does not flicker as a thin line crosses a block of %d', async (cellSize) => {
    const line = (at: number) => makePixels(width, height, (x) => Array(3).fill(x === at ? 255 : 0));
    for (const at of [61, 62, 63, 64]) {
      const [level] = pixelAt(await on(line(at), <PixelateFilter cellSize={cellSize} />), 64, 40);
      expect(Math.abs(level - 255 / cellSize)).toBeLessThan(4);
    }
  });

  it('blurs its stand-in, and links nothing as its blocks grow', async () => {
    const input = speckled(1);
    const view = await show(over(input, <PixelateFilter cellSize={10} />), { width, height });
    expect(view.root.querySelector('img').style.filter).toContain('blur(6px)');
    const probe = probeGl();
    for (const cellSize of [3, 17.5, 40]) await view.update(over(input, <PixelateFilter cellSize={cellSize} />));
    expect(probe.links).toBe(0);
  });
});

describe('HalftoneFilter', () => {
  const PURE = { ink: 'black', paper: 'white' };

  it.each([1, 2])('inks the share of the paper that each grey asks for, at ratio %d', async (dpr) => {
    for (const level of [0, 30, 90, 128, 200, 240, 255]) {
      const drawn = await on(flat(level, level, level), <HalftoneFilter mode="mono" {...PURE} />, { dpr });
      expect(Math.abs(meanOf(drawn)[0] - level), `grey ${level}`).toBeLessThan(level % 255 ? 7 : 0.01);
    }
  });

  it.each([[[220, 120, 40]], [[40, 70, 110]]])('mixes %j from four inks', async (color) => {
    const mean = meanOf(await on(flat(...color), <HalftoneFilter {...PURE} />));
    color.forEach((level, channel) => expect(Math.abs(mean[channel] - level)).toBeLessThan(8));
  });

  it.each(['cmyk', 'mono'])('prints in %s alike whether its defaults are given or left out', async (mode) => {
    const orange = flat(220, 120, 40);
    const given = await on(orange, <HalftoneFilter mode={mode} ink="#14121a" paper="#fffaf0" amount={1} />);
    expect(maxDifference(await on(orange, <HalftoneFilter mode={mode} />), given)).toBeLessThanOrEqual(1);
  });

  it('puts dots cellSize apart, on paper that may be transparent', async () => {
    const filter = <HalftoneFilter mode="mono" cellSize={12} angle={0} ink="red" paper="transparent" />;
    const drawn = await on(flat(200, 200, 200), filter);
    for (const x of [36, 48, 60]) {
      expect(pixelAt(drawn, x, 48)).toEqual([255, 0, 0, 255]);
      expect(pixelAt(drawn, x + 6, 54)[3]).toBe(0);
    }
  });
});

describe('AsciiFilter', () => {
  const STEPS = makePixels(width, height, (x) => Array(3).fill(x < 36 ? 0 : x < 72 ? 100 : 255));
  const inkIn = (drawn: ImageData, x: number) => meanOf(drawn, x, 20, 12, 20)[0];

  it('weighs its characters, whatever their order', async () => {
    const filter = (characters: string, invert = false) => (
      <AsciiFilter cellSize={20} characters={characters} ink="white" backdrop={0} invert={invert} />
    );
    const drawn = await on(STEPS, filter('# .'));
    expect(inkIn(drawn, 12)).toBe(0);
    expect(inkIn(drawn, 48)).toBeGreaterThan(0);
    expect(inkIn(drawn, 84)).toBeGreaterThan(3 * inkIn(drawn, 48));
    expect(maxDifference(await on(STEPS, filter(' .#')), drawn)).toBe(0);
    expect(inkIn(await on(STEPS, filter('# .', true)), 12)).toBe(inkIn(drawn, 84));
  });

  it.each([1, 2])('sets a character upright in each cell, at ratio %d', async (dpr) => {
    const filter = <AsciiFilter cellSize={40} characters="L" background="transparent" backdrop={0} />;
    const drawn = await on(flat(0, 255, 0), filter, { dpr });
    const quarter = (x: number, y: number) =>
      meanOf(drawn, (24 + 12 * x) * dpr, (40 + 20 * y) * dpr, 12 * dpr, 20 * dpr);
    expect(quarter(1, 0)[3]).toBeLessThan(5);
    for (const [red, green, , alpha] of [quarter(0, 0), quarter(0, 1), quarter(1, 1)]) {
      expect([red, Math.round(green)]).toEqual([0, 255]);
      expect(alpha).toBeGreaterThan(15);
    }
  });

  it('waits for a web font, and goes on without one that fails', async () => {
    const face = new FontFace('Late', `url(${servedFile('/fixtures/none.woff2', { delay: 100, status: 404 }).url})`);
    document.fonts.add(face);
    onTestFinished(() => void document.fonts.delete(face));
    const drawn = await on(STEPS, <AsciiFilter fontFamily="Late, serif" />);
    expect(face.status).toBe('error');
    expect(maxDifference(drawn, await on(STEPS, <AsciiFilter fontFamily="serif" />))).toBe(0);
  });

  it('refuses too many characters, or none', async () => {
    const many = String.fromCodePoint(...Array.from({ length: 257 }, (_, index) => 0x4e00 + index));
    const view = await show(over(STEPS, <AsciiFilter characters={many} />));
    await view.update(over(STEPS, <AsciiFilter characters="" />));
    expect(view.errors.map(({ code }) => code)).toEqual(['limit-exceeded', 'invalid-prop']);
  });
});

describe('ChromaticFilter', () => {
  const DOT = makePixels(width, height, (x, y) => (x === 100 && y === 48 ? [255, 255, 255] : [0, 0, 0, 0]));

  it('moves red along the angle and blue against it, with their alpha', async () => {
    const drawn = await on(DOT, <ChromaticFilter mode="linear" distance={5} angle={90} />);
    const parts = { 53: [255, 0, 0], 48: [0, 255, 0], 43: [0, 0, 255] };
    const wanted = makePixels(width, height, (x, y) => (x === 100 && parts[y]) || [0, 0, 0, 0]);
    expect(maxDifference(drawn, wanted)).toBeLessThan(3);
  });

  it('moves red outwards, in proportion to the distance', async () => {
    const drawn = await on(DOT, <ChromaticFilter distance={Math.hypot(width, height) / 2 / 10} />);
    const row = Array.from({ length: width }, (_, x) => pixelAt(drawn, x, 48));
    const middleOf = (channel: number) => {
      const light = row.map((color) => color[channel] * color[3]);
      return light.reduce((sum, level, x) => sum + level * (x + 0.5), 0) / light.reduce((sum, level) => sum + level);
    };
    [0.9, 1, 1.1].forEach((scale, channel) => expect(middleOf(channel)).toBeCloseTo(60 + 40.5 / scale, 0));
  });
});

describe('GlitchFilter', () => {
  const RULER = makePixels(width, height, (x, y) => [0, 2 * x, y]);
  const filter = <GlitchFilter shift={20} bandHeight={12} />;

  it.each([0, 86400])('slides some rows sideways, by no more than shift, at time %d', async (time) => {
    const drawn = await on(RULER, filter, { time });
    const slides = Array.from({ length: height }, (_, y) => {
      const [, green, blue] = pixelAt(drawn, 60, y);
      expect(blue).toBe(y);
      return Math.abs(green / 2 - 60);
    });
    expect(Math.max(...slides)).toBeLessThanOrEqual(20);
    expect(Math.max(...slides)).toBeGreaterThan(5);
    expect(slides).toContain(0);
  });

  it('changes speed times a second', async () => {
    const first = await on(RULER, filter, { time: 1.01 });
    expect(maxDifference(await on(RULER, filter, { time: 1.12 }), first)).toBe(0);
    expect(maxDifference(await on(RULER, filter, { time: 1.13 }), first)).toBeGreaterThan(10);
  });
});

describe('a source that is far larger than the canvas', () => {
  const checks = (scale: number) =>
    makePixels(width * scale, height * scale, (x, y) => {
      const isLight = (Math.floor(x / scale / 12) + Math.floor(y / scale / 12)) % 2;
      return Array(3).fill(255 * isLight);
    });
  const element = Object.assign(document.createElement('canvas'), { width: 4 * width, height: 4 * height });
  element.getContext('2d').putImageData(checks(4), 0, 0);
  const SHUFFLE = 'vec4 transition(vec2 uv) { return getFromColor(fract(uv + 0.5 * step(0.51, uv.yx))); }';

  it.each(
    Object.entries({
      PixelateFilter: (input) => <PixelateFilter cellSize={12}>{input}</PixelateFilter>,
      GlassFilter: (input) => <GlassFilter>{input}</GlassFilter>,
      Transition: (input) => (
        <Transition effect={SHUFFLE} progress={0.5} to={input}>
          {input}
        </Transition>
      ),
    }),
  )('stays sharp where the reads of %s jump', async (_, filtered) => {
    const wanted = await draw(filtered(<ImageTexture src={urlOf(checks(1))} />), { width, height });
    const drawn = await draw(filtered(<CanvasTexture element={element} />), { width, height });
    expect(maxDifference(drawn, wanted)).toBeLessThanOrEqual(2);
  });
});
