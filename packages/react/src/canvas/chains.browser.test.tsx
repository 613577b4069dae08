import { createContext, memo, useContext, type ReactNode } from 'react';
import { ConvolutionFilter, ImageTexture, KERNEL_PRESETS } from 'undula';
import { expect, test } from 'vitest';
import { convolve } from '../../../../test/convolve.js';
import { makePixels, maxDifference, pixelAt, seededRandom, urlOf } from '../../../../test/pixels.js';
import { colorName } from '../../../../test/quadrants.js';
import { draw, show } from '../../../../test/show.js';

const random = seededRandom(2);
const noise = makePixels(64, 48, () => [0, 0, 0].map(() => 255 * random()));
const picture = <ImageTexture src={urlOf(noise)} />;
const solid = (...color: number[]) => <ImageTexture src={urlOf(makePixels(4, 3, () => color))} />;

// Clamping after the emboss makes the order matter.
const Emboss = (props: { children?: ReactNode }) => <ConvolutionFilter kernel="emboss" {...props} />;
const Blur = (props: { children?: ReactNode }) => <ConvolutionFilter kernel="boxBlur" {...props} />;
const Invert = (props: { children?: ReactNode }) => (
  <ConvolutionFilter kernel={[[-1]]} divisor={1} bias={1} {...props} />
);
const embossed = convolve(noise, KERNEL_PRESETS.emboss);
const embossedThenBlurred = convolve(embossed, KERNEL_PRESETS.boxBlur);

test.each([
  [
    'nested',
    <Blur>
      <Emboss>{picture}</Emboss>
    </Blur>,
  ],
  [
    'flat',
    <>
      {picture}
      <Emboss />
      <Blur />
    </>,
  ],
  [
    'flat inside nested',
    <Blur>
      {picture}
      <Emboss />
    </Blur>,
  ],
  [
    'nested inside flat',
    <>
      <Emboss>{picture}</Emboss>
      <Blur />
    </>,
  ],
  [
    'flat, among fragments, holes and plain elements',
    <>
      <div>{picture}</div>
      {false}
      <>
        <Emboss />
        {null}
      </>
      <Blur />
    </>,
  ],
])('a chain that is %s applies its filters in order', async (_, chain) => {
  expect(maxDifference(await draw(chain), embossedThenBlurred)).toBeLessThanOrEqual(2);
});

test('siblings stack with the first at the bottom', async () => {
  const [red, green, blue] = pixelAt(
    await draw(
      <>
        {solid(255, 0, 0)}
        {solid(0, 0, 255, 51)}
      </>,
    ),
    9,
    9,
  );
  expect([red, green, blue]).toEqual([204, 0, 51]);
});

test.each([
  [
    'acts on all the siblings before it',
    <>
      {solid(255, 0, 0)}
      {solid(0, 0, 0, 0)}
      <Invert />
    </>,
    'cyan',
  ],
  [
    'leaves the siblings after it',
    <>
      {solid(0, 255, 0)}
      <Invert />
      {solid(255, 0, 0)}
    </>,
    'red',
  ],
  [
    'stays inside its parent',
    <>
      {solid(255, 0, 0)}
      <Blur>
        <Invert />
      </Blur>
    </>,
    'red',
  ],
  [
    'takes null as an empty input',
    <>
      {solid(255, 0, 0)}
      <Invert>{null}</Invert>
    </>,
    'red',
  ],
  [
    'takes false as an empty input',
    <>
      {solid(255, 0, 0)}
      <Invert>{false}</Invert>
    </>,
    'red',
  ],
])('a childless filter %s', async (_, content, expected) => {
  expect(colorName(await draw(content))).toBe(expected);
});

test('filters come, go and change places, even when memoised', async () => {
  const FILTERS = { emboss: memo(Emboss), blur: memo(Blur) };
  const chain = (...names: (keyof typeof FILTERS)[]) => [
    <div key="picture">{picture}</div>,
    ...names.map((name) => {
      const Filter = FILTERS[name];
      return <Filter key={name} />;
    }),
  ];
  const view = await show(chain('blur', 'emboss'));
  expect(maxDifference(view.pixels, embossedThenBlurred)).toBeGreaterThan(30);
  view.set(chain('emboss', 'blur'));
  await expect.poll(() => maxDifference(view.pixels, embossedThenBlurred)).toBeLessThanOrEqual(2);
  view.set(chain('emboss'));
  await expect.poll(() => maxDifference(view.pixels, embossed)).toBeLessThanOrEqual(2);
  view.set(chain());
  await expect.poll(() => maxDifference(view.pixels, noise)).toBe(0);
});

test('context from outside the canvas reaches its children', async () => {
  const Inverted = createContext(false);
  const Themed = () => useContext(Inverted) && <Invert />;
  const wrapper = ({ children }) => <Inverted.Provider value>{children}</Inverted.Provider>;
  expect(
    colorName(
      await draw(
        <>
          {solid(0, 0, 255)}
          <Themed />
        </>,
        { wrapper },
      ),
    ),
  ).toBe('yellow');
});
