// Chromium works its filters out in floats. The other engines round on the way, and so are no exact truth.
import { render } from '@testing-library/react';
import { cloneElement, type ReactElement } from 'react';
import {
  ColorMatrixFilter,
  DitherFilter,
  DuotoneFilter,
  ExposureFilter,
  ImageTexture,
  PosterizeFilter,
  TemperatureFilter,
  ThresholdFilter,
} from 'undula';
import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { CHART, drawOn } from '../../../../../test/color-chart.js';
import { randomCssStep } from '../../../../../test/css-steps.js';
import {
  loadPixels,
  makePixels,
  maxDifference,
  pixelAt,
  psnr,
  seededRandom,
  urlOf,
} from '../../../../../test/pixels.js';
import { draw, show } from '../../../../../test/show.js';

const [WIDTH, HEIGHT, COLUMNS] = [64, 48, 8];

/** What the browser itself paints for an <img> under each CSS filter, from one screenshot. */
async function paintedByCss(src: string, filters: string[]): Promise<ImageData[]> {
  const { container, unmount } = render(
    <div style={{ display: 'grid', gridTemplateColumns: `repeat(${COLUMNS}, ${WIDTH}px)`, width: COLUMNS * WIDTH }}>
      {filters.map((filter, at) => (
        <img key={at} src={src} alt="" style={{ filter }} />
      ))}
    </div>,
  );
  await Promise.all([...container.querySelectorAll('img')].map((image) => image.decode()));
  const base64 = await page.screenshot({ element: container.firstElementChild, save: false });
  const sheet = await loadPixels(`data:image/png;base64,${base64}`);
  unmount();
  return filters.map((_, at) =>
    makePixels(WIDTH, HEIGHT, (x, y) =>
      pixelAt(sheet, (at % COLUMNS) * WIDTH + x, Math.floor(at / COLUMNS) * HEIGHT + y),
    ),
  );
}

const OPAQUE = makePixels(64, 48, (x, y) => pixelAt(CHART, x, y % 40));

/** What the browser's own SVG filter makes of the opaque part of the chart. */
function throughSvg(primitive: string): Promise<ImageData> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48">
    <filter id="f" color-interpolation-filters="sRGB" x="0" y="0" width="1" height="1">${primitive}</filter>
    <image href="${urlOf(OPAQUE)}" width="64" height="48" filter="url(#f)"/></svg>`;
  return loadPixels(`data:image/svg+xml,${encodeURIComponent(svg)}`);
}

it('random chains of the CSS-equal filters reach 42 dB against the browser’s own, on a photograph', async () => {
  const random = seededRandom(1);
  const chains = Array.from({ length: 32 }, (_, at) =>
    Array.from({ length: 1 + (at % 6) }, () => randomCssStep(random)),
  );
  const photograph = await loadPixels('/media/colosseum.webp', WIDTH, HEIGHT);
  const src = urlOf(photograph);
  const filters = chains.map((chain) => chain.map(({ css }) => css).join(' '));
  const truths = await paintedByCss(src, filters);

  for (const [at, chain] of chains.entries()) {
    const picture = chain.reduce<ReactElement>((input, { wrap }) => wrap(input), <ImageTexture src={src} />);
    expect.soft(psnr(await draw(picture), truths[at]), filters[at]).toBeGreaterThanOrEqual(42);
  }
});

it('the stand-ins of the other colour filters look more like them than the bare photograph does', async () => {
  const photograph = await loadPixels('/media/street.webp', WIDTH, HEIGHT);
  const src = urlOf(photograph);
  const filters = [
    <ExposureFilter stops={-1.5} />,
    <TemperatureFilter kelvin={3500} />,
    <TemperatureFilter kelvin={12000} />,
    <ThresholdFilter level={0.3} softness={0.2} />,
    <DuotoneFilter />,
    <DitherFilter monochrome levels={32} />,
  ];
  const drawn = [];
  const css = [];
  for (const filter of filters) {
    const view = await show(cloneElement(filter, {}, <ImageTexture src={src} />));
    drawn.push(view.pixels);
    css.push(view.root.querySelector<HTMLElement>('[data-undula$="Filter"]').style.filter);
    view.unmount();
  }
  for (const [at, standIn] of (await paintedByCss(src, css)).entries()) {
    expect.soft(psnr(standIn, drawn[at]), css[at]).toBeGreaterThan(psnr(photograph, drawn[at]) + 1);
  }
});

it('ColorMatrixFilter equals feColorMatrix', async () => {
  const matrix = [0.9, 0.3, -0.2, 0, 0.05, 0.1, 0.5, 0.2, 0.1, 0, -0.3, 0, 1.4, 0, -0.1, 0.3, 0, 0, 0.4, 0.2];
  const drawn = await drawOn(<ColorMatrixFilter matrix={matrix} />, (x, y) => pixelAt(OPAQUE, x, y));
  expect(maxDifference(drawn, await throughSvg(`<feColorMatrix values="${matrix}"/>`))).toBeLessThanOrEqual(2.5);
});

it.each([2, 4, 7])('PosterizeFilter equals a discrete feComponentTransfer of %d levels', async (levels) => {
  const table = Array.from({ length: levels }, (_, at) => at / (levels - 1));
  const functions = [...'RGB'].map((channel) => `<feFunc${channel} type="discrete" tableValues="${table}"/>`);
  const truth = await throughSvg(`<feComponentTransfer>${functions.join('')}</feComponentTransfer>`);
  const drawn = await drawOn(<PosterizeFilter levels={levels} />, (x, y) => pixelAt(OPAQUE, x, y));
  expect(maxDifference(drawn, truth)).toBeLessThanOrEqual(1);
});
