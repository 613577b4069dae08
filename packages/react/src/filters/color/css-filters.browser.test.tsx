import { render } from '@testing-library/react';
import { cloneElement, type ReactElement } from 'react';
import {
  BrightnessFilter,
  DitherFilter,
  DuotoneFilter,
  ExposureFilter,
  ImageTexture,
  InvertFilter,
  SepiaFilter,
  TemperatureFilter,
  ThresholdFilter,
} from 'undula';
import { describe, expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { CHART, chart, expectToMap } from '../../../../../test/color-chart.js';
import { CSS_NAMES, cssStep, randomCssStep } from '../../../../../test/css-steps.js';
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

describe('the CSS-equal filters', () => {
  it.each(CSS_NAMES)('%s follows the specification, on translucent pixels too', async (name) => {
    const random = seededRandom(name.length);
    for (const step of [randomCssStep(random, name), randomCssStep(random, name)]) {
      await expectToMap(step.wrap(), (color) => step.apply(color.slice(0, 3)));
    }
  });

  it('reach 42 dB against the browser’s own filters, in random chains on a photograph', async () => {
    const random = seededRandom(1);
    const chains = Array.from({ length: 32 }, (_, at) =>
      Array.from({ length: 1 + (at % 6) }, () => randomCssStep(random)),
    );
    const src = urlOf(await loadPixels('/media/colosseum.webp', WIDTH, HEIGHT));
    const filters = chains.map((chain) => chain.map(({ css }) => css).join(' '));
    const truths = await paintedByCss(src, filters);

    for (const [at, chain] of chains.entries()) {
      const picture = chain.reduce<ReactElement>((input, { wrap }) => wrap(input), <ImageTexture src={src} />);
      expect.soft(psnr(await draw(picture), truths[at]), filters[at]).toBeGreaterThanOrEqual(42);
    }
  });

  it('clamp after every step, as CSS does', () =>
    expectToMap(<Chain />, (color) => color.slice(0, 3).map((c) => Math.min(c * 2, 1) / 2)));

  it('count an amount past its end as that end', async () => {
    expect(
      maxDifference(
        await draw(<SepiaFilter amount={7}>{chart}</SepiaFilter>),
        await draw(cssStep('sepia', 1).wrap(chart)),
      ),
    ).toBe(0);
    expect(maxDifference(await draw(<InvertFilter amount={-1}>{chart}</InvertFilter>), CHART)).toBe(0);
  });

  it.each(CSS_NAMES)('%s has its own CSS function as a stand-in', async (name) => {
    const { css, wrap } = cssStep(name, 0.75);
    const { root } = await show(wrap(chart));
    expect(root.querySelector<HTMLElement>('[data-undula$="Filter"]').style.filter).toBe(css);
  });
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

function Chain({ children = null }) {
  return (
    <BrightnessFilter amount={0.5}>
      <BrightnessFilter amount={2}>{children}</BrightnessFilter>
    </BrightnessFilter>
  );
}
