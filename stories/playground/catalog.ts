import type { ComponentType } from 'react';
import * as undula from 'undula';
import type { Described } from '../kit/controls.js';
import { referenceOf } from '../kit/reference.js';

export type Component = ComponentType<Record<string, unknown>> & Described;

/** Every export of the kit that is a picture, by name. */
export const componentNamed = (name: string) => (undula as unknown as Record<string, Component>)[name] as Component;

export const schemaOf = (name: string) => componentNamed(name).definition.props;

/** A mesh wears its children, where a filter can act on the siblings before it. */
export const isMesh = (name: string) => componentNamed(name).definition.role === 'mesh';

export const EFFECTS = Object.keys(undula).filter(
  (name) => name === 'RippleMesh' || componentNamed(name).definition?.role === 'filter',
);

const stemOf = (name: string) => name.replace(/(Filter|Mesh)$/, '');

/** `cellSize` as "Cell size". */
export function inWords(name: string): string {
  const words = name.replace(
    /(?<=[a-z])[A-Z](?=[a-z])|(?<=[a-z])(?=[A-Z]$)/g,
    (capital) => ` ${capital.toLowerCase()}`,
  );
  return words.replace(/^(ascii|lut|rgb)$|^./i, (start) => start.toUpperCase());
}

export const titleOf = (name: string) => inWords(stemOf(name));

export const summaryOf = (name: string) => referenceOf(name)?.description ?? '';

export const helpFor = (name: string, prop: string) =>
  referenceOf(name)
    ?.sections.flatMap(({ fields }) => fields)
    .find((field) => field.name === prop)?.description ?? '';

const STEMS = {
  'Waves and warps': 'Ripple Water Glass Kaleidoscope Swirl Bulge Displace Transform',
  Style: 'Halftone Ascii Duotone Edge Pixelate Dither Glitch Chromatic Posterize Threshold Grain Trail',
  'Light and focus':
    'Bloom Glare Vignette Blur ProgressiveBlur MotionBlur ZoomBlur Unsharp Convolution Median DropShadow',
};

const named = Object.entries(STEMS).map(([title, stems]) => ({
  title,
  names: stems.split(' ').flatMap((stem) => EFFECTS.filter((name) => stemOf(name) === stem)),
}));

/** The last group takes the rest, so a new filter needs no line here. */
export const GROUPS = [
  ...named,
  { title: 'Colour', names: EFFECTS.filter((name) => !named.some(({ names }) => names.includes(name))) },
];
