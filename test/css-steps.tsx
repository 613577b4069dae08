import type { ReactNode } from 'react';
import {
  BrightnessFilter,
  ContrastFilter,
  GrayscaleFilter,
  HueRotateFilter,
  InvertFilter,
  SaturateFilter,
  SepiaFilter,
} from 'undula';
import { CSS_FUNCTIONS } from './css-reference.js';

/** For each CSS function, its filter, that filter's prop, and the values to draw from. */
const FILTERS = {
  brightness: [BrightnessFilter, 'amount', 0.4, 1.8],
  contrast: [ContrastFilter, 'amount', 0.4, 1.8],
  saturate: [SaturateFilter, 'amount', 0, 2.5],
  grayscale: [GrayscaleFilter, 'amount', 0, 1],
  sepia: [SepiaFilter, 'amount', 0, 1],
  invert: [InvertFilter, 'amount', 0, 1],
  'hue-rotate': [HueRotateFilter, 'angle', -400, 400],
} as const;

export const CSS_NAMES = Object.keys(FILTERS);

/** One CSS-equal filter three ways: as an element, as CSS, and as a function of straight RGB. */
export function cssStep(name: string, value: number) {
  const [Filter, prop] = FILTERS[name];
  return {
    css: `${name}(${value}${prop === 'angle' ? 'deg' : ''})`,
    wrap: (children?: ReactNode) => <Filter {...{ [prop]: value }}>{children}</Filter>,
    apply: (rgb: number[]) => CSS_FUNCTIONS[name](rgb, value).map((c) => Math.min(Math.max(c, 0), 1)),
  };
}

export function randomCssStep(random: () => number, name = CSS_NAMES[Math.floor(random() * CSS_NAMES.length)]) {
  const [, , least, most] = FILTERS[name];
  return cssStep(name, +(least + (most - least) * random()).toFixed(2));
}
