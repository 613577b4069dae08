'use client';

import { clamp, radians, type Box } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { usesDefaults } from '../../define/uses-defaults.js';
import { LUMINANCE } from '../../glsl/luminance.js';
import { premultiplied } from '../../glsl/premultiplied.js';

const INK = '#14121a';
const PAPER = '#fffaf0';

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
    ${type} pixelsPerHeight = pixelsPerRadian * inversesqrt(2.05 - across * across - down * down);
    ${type} tone = 2.0 * light - 1.0;
    ${type} extreme = abs(tone);
    // The height above which the two waves cover the share of the paper that the tone asks for.
    ${type} level = tone * (0.86 + 1.14 * extreme);
    ${type} bare = clamp((level - (across + down)) * pixelsPerHeight + 0.5, 0.0, 1.0);
    // Dots too small for the pixels give way to a flat tone, as do the last specks in pure paper and pure ink.
    return mix(light, bare, min(12.0 - 12.0 * extreme, crispness));
  }
`;

/** The GLSL for the premultiplied ink times `amount`, for the paper, and for `amount`. */
type Stock = Record<'black' | 'white' | 'share', string>;

const STOCK_PROPS = ['ink', 'paper', 'amount'];

const opaque = (hex: string) => `(vec4(${hex.replace(/#?(..)/g, '0x$1,')}255)/255.)`;

const stockOf = (isUsual: boolean): Stock =>
  isUsual
    ? { black: opaque(INK), white: opaque(PAPER), share: '1.' }
    : { black: 'inkShown', white: 'paper', share: 'amount' };

/** Each defines `printed(rgb, place)`, the premultiplied page times `amount`. */
const PRINTS = {
  mono: ({ black, white, share }: Stock) => /* glsl */ `
    ${LUMINANCE + dots('float')}
    vec4 printed(vec3 rgb, vec2 place) {
      return mix(${black}, premultiply(${white}) * ${share}, bareOf(luminance(rgb), place.x, place.y));
    }
  `,
  cmyk: ({ black, white, share }: Stock) => /* glsl */ `
    ${LUMINANCE + SCREENS + dots('vec4')}
    vec4 printed(vec3 rgb, vec2 place) {
      float grey = 1.0 - brightest(rgb);
      float deep = clamp((grey - 0.2) * (1.0 / 0.7), 0.0, 1.0);
      // The colours print under the black as well, so that no white specks show in a shadow.
      float unblackened = 1.0 - grey * grey * deep * deep * (3.0 - 2.0 * deep);
      vec4 light = vec4(unblackened, rgb * (1.0 / max(unblackened, 1e-3)));
      vec4 bare = bareOf(light, place.x * COSINES + place.y * SINES, place.y * COSINES - place.x * SINES);
      float clear = (1.0 - ${white}.a) * bare.y * bare.z * bare.w;
      return ${black} * (1.0 - bare.x) + vec4(${white}.rgb * (bare.yzw - clear), 1.0 - clear) * (${share} * bare.x);
    }
  `,
};

const OPAQUE_PAGE = /* glsl */ `
  vec4 over(vec3 rgb, vec4 page) {
    return vec4(page.rgb, 1);
  }
`;

const ANY_PAGE = /* glsl */ `
  vec4 over(vec3 rgb, vec4 page) {
    return unpremultiply(page + vec4(rgb, 1) * (1.0 - amount));
  }
`;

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
    ink: { type: 'color', default: INK },
    /** What it is printed on. It may be transparent. */
    paper: { type: 'color', default: PAPER },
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
  // The usual print reads nine uniforms fewer.
  shape: ({ mode }, context) => ({ mode, isUsual: usesDefaults(context, STOCK_PROPS) }),
  code: ({ mode, isUsual }) => ({ helpers: PRINTS[mode](stockOf(isUsual)) + (isUsual ? OPAQUE_PAGE : ANY_PAGE) }),
  exactAtNeutral: true,
  color: /* glsl */ `
    vec4 page = over(color.rgb, printed(color.rgb, ruling * (uv - 0.5)));
    return vec4(page.rgb, page.a * color.a);
  `,
});
