'use client';

import { clamp, radians, type Box } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { LUMINANCE } from '../../glsl/luminance.js';
import { premultiplied } from '../../glsl/premultiplied.js';

/** A press turns its black, cyan, magenta and yellow screens by 0°, -30°, 30° and -45°, which keeps moiré small. */
const SCREENS = /* glsl */ `
  const vec4 TURNS = radians(vec4(0, -30, 30, -45));
  const vec4 COSINES = cos(TURNS);
  const vec4 SINES = sin(TURNS);
`;

/** The matrix that takes an offset in `uv` to one along the first screen's rows, in dots. */
function rulingOf(angle: number, cellSize: number, { width, height }: Box): number[] {
  const [cos, sin] = [Math.cos(radians(angle)) / cellSize, Math.sin(radians(angle)) / cellSize];
  return [cos * width, -sin * width, sin * height, cos * height];
}

/** How much of a pixel is left bare, for one screen as a `float` or all four as a `vec4`. */
const dots = (type: string) => /* glsl */ `
  // Within 2% of a cosine, for a place in whole waves.
  ${type} wave(${type} place) {
    ${type} away = abs(place - round(place));
    return 1.0 + away * away * (32.0 * away - 24.0);
  }
  ${type} bareOf(${type} light, ${type} x, ${type} y) {
    ${type} across = wave(x);
    ${type} down = wave(y);
    ${type} pixelsPerHeight = pixelsPerRadian / sqrt(2.05 - across * across - down * down);
    ${type} tone = 2.0 * light - 1.0;
    ${type} extreme = abs(tone);
    // The height above which the two waves cover the share of the paper that the tone asks for.
    ${type} level = tone * (0.86 + 1.14 * extreme);
    ${type} bare = clamp((level - (across + down)) * pixelsPerHeight + 0.5, 0.0, 1.0);
    // Dots too small for the pixels give way to a flat tone, as do the last specks in pure paper and pure ink.
    return mix(light, bare, min(12.0 - 12.0 * extreme, crispness));
  }
`;

/** Each defines `printed(rgb, place)`, the premultiplied page times `amount`. */
const PRINTS = {
  mono: /* glsl */ `
    ${LUMINANCE + dots('float')}
    vec4 printed(vec3 rgb, vec2 place) {
      return mix(inkShown, premultiply(paper) * amount, bareOf(luminance(rgb), place.x, place.y));
    }
  `,
  cmyk: /* glsl */ `
    ${LUMINANCE + SCREENS + dots('vec4')}
    vec4 printed(vec3 rgb, vec2 place) {
      float grey = 1.0 - brightest(rgb);
      float deep = clamp((grey - 0.2) * (1.0 / 0.7), 0.0, 1.0);
      // The colours print under the black as well, so that no white specks show in a shadow.
      float unblackened = 1.0 - grey * grey * deep * deep * (3.0 - 2.0 * deep);
      vec4 light = vec4(unblackened, rgb * (1.0 / max(unblackened, 1e-3)));
      vec4 bare = bareOf(light, place.x * COSINES + place.y * SINES, place.y * COSINES - place.x * SINES);
      float clear = (1.0 - paper.a) * bare.y * bare.z * bare.w;
      return inkShown * (1.0 - bare.x) + vec4(paper.rgb * (bare.yzw - clear), 1.0 - clear) * (amount * bare.x);
    }
  `,
};

/** Prints the picture in dots of ink, whose areas keep its tones. */
export const HalftoneFilter = /* @__PURE__ */ defineFilter({
  name: 'HalftoneFilter',
  props: {
    /** Four inks as in a magazine, or one as in a newspaper. */
    mode: { type: 'enum', options: ['cmyk', 'mono'], default: 'cmyk' },
    /** The length from one dot to the next. */
    cellSize: { type: 'length', default: 6, min: 1, range: [3, 40] },
    /** Turns the rows of dots clockwise. */
    angle: { type: 'angle', default: 45, range: [0, 90] },
    /** The one ink of `mono`, or the black of `cmyk`. */
    ink: { type: 'color', default: '#14121a' },
    /** What it is printed on. It may be transparent. */
    paper: { type: 'color', default: '#fffaf0' },
    /** Mixes the print with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  standIn: ({ mode, amount }) => (mode === 'mono' ? `grayscale(${amount})` : undefined),
  uniforms: {
    ruling: { type: 'mat2', value: ({ angle, cellSize }, { box }) => rulingOf(angle, cellSize, box) },
    inkShown: { type: 'vec4', value: ({ ink, amount }) => premultiplied(ink, amount) },
    pixelsPerRadian: { type: 'float', value: ({ cellSize }, { box }) => (cellSize * box.pixelRatio) / (2 * Math.PI) },
    crispness: { type: 'float', value: ({ cellSize }, { box }) => clamp(cellSize * box.pixelRatio - 2, 0, 1) },
  },
  shape: ({ mode }) => mode,
  code: (mode) => ({ helpers: PRINTS[mode] }),
  exactAtNeutral: true,
  color: /* glsl */ `
    vec4 page = vec4(color.rgb, 1) * (1.0 - amount) + printed(color.rgb, ruling * (uv - 0.5));
    return vec4(page.rgb * (1.0 / max(page.a, 1e-6)), page.a * color.a);
  `,
});
