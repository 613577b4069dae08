'use client';

import { defineFilter } from '../../define/define-filter.js';
import { LIGHT_GAIN, rootOf } from './light-gain.js';
import { DAYLIGHT, gainsOf } from './white-balance.js';

/** CSS can only warm, so a cool picture is warmed with its hues turned half way round. */
function nearestCss(kelvin: number): string {
  const sepia = Math.min(Math.abs(DAYLIGHT / kelvin - 1) * 0.7, 1);
  const [toning, saturation, brightness] = [sepia, 1 + sepia, 1 - sepia / 6].map((value) => value.toFixed(3));
  const warming = `sepia(${toning}) saturate(${saturation}) brightness(${brightness})`;
  return kelvin > DAYLIGHT ? `hue-rotate(180deg) ${warming} hue-rotate(180deg)` : warming;
}

/** Warms or cools the picture, as if the daylight in it were a light of another colour. */
export const TemperatureFilter = /* @__PURE__ */ defineFilter({
  name: 'TemperatureFilter',
  props: {
    /** The light's colour temperature: 2700 is a bulb, 6500 leaves the picture alone, and 10000 is blue shade. */
    kelvin: { type: 'number', default: 4800, min: 2000, max: 15000, step: 50, neutral: DAYLIGHT },
    /** From green at -1 to magenta at 1: a photo editor's tint. */
    magenta: { type: 'number', default: 0, min: -1, max: 1, neutral: 0 },
  },
  uniforms: {
    gain: { type: 'vec3', value: ({ kelvin, magenta }) => gainsOf(kelvin, magenta) },
    root: { type: 'vec3', value: ({ kelvin, magenta }) => gainsOf(kelvin, magenta).map(rootOf) },
  },
  helpers: LIGHT_GAIN,
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(gained(color.rgb), color.a);`,
  standIn: ({ kelvin }) => nearestCss(kelvin),
});
