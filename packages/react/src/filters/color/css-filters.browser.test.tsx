import { BrightnessFilter, InvertFilter, SepiaFilter } from 'undula';
import { describe, expect, it } from 'vitest';
import { CHART, chart, expectToMap } from '../../../../../test/color-chart.js';
import { CSS_NAMES, cssStep, randomCssStep } from '../../../../../test/css-steps.js';
import { maxDifference, seededRandom } from '../../../../../test/pixels.js';
import { draw, show } from '../../../../../test/show.js';

describe('the CSS-equal filters', () => {
  it.each(CSS_NAMES)('%s follows the specification, on translucent pixels too', async (name) => {
    const random = seededRandom(name.length);
    for (const step of [randomCssStep(random, name), randomCssStep(random, name)]) {
      await expectToMap(step.wrap(), (color) => step.apply(color.slice(0, 3)));
    }
  });

  it.each([1, 2, 3, 4])('follow the specification in random chain %d', (seed) => {
    const random = seededRandom(seed);
    const chain = Array.from({ length: 6 }, () => randomCssStep(random));
    const Chain = ({ children = null }) => chain.reduce((input, { wrap }) => wrap(input), children);
    return expectToMap(<Chain />, (color) => chain.reduce((rgb, { apply }) => apply(rgb), color.slice(0, 3)));
  });

  it('clamp after every step, as CSS does', () =>
    expectToMap(<UpThenDown />, (color) => color.slice(0, 3).map((c) => Math.min(c * 2, 1) / 2)));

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

function UpThenDown({ children = null }) {
  return (
    <BrightnessFilter amount={0.5}>
      <BrightnessFilter amount={2}>{children}</BrightnessFilter>
    </BrightnessFilter>
  );
}
