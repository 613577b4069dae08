'use client';

import { defineFilter } from '../../define/define-filter.js';
import { LUMINANCE } from '../../glsl/luminance.js';

/** A press turns its black, cyan, magenta and yellow screens by these degrees, which keeps moiré small. */
const SCREEN_TURNS = [0, -30, 30, -45];

const screenAxis = (part: (radians: number) => number) => ({
  type: 'vec4',
  value: ({ angle, cellSize }: { angle: number; cellSize: number }) =>
    SCREEN_TURNS.map((turn) => (part(((angle + turn) * Math.PI) / 180) * 2 * Math.PI) / cellSize),
});

/** How much of a pixel is inked, for one screen as a `float` or all four as a `vec4`. */
const dots = (type: string, screens: string) => /* glsl */ `
  ${type} inked(${type} tone, vec2 uv) {
    vec2 place = (uv - 0.5) * size;
    ${type} across = cos(place.x * cosines.${screens} + place.y * sines.${screens});
    ${type} down = cos(place.y * cosines.${screens} - place.x * sines.${screens});
    // The height above which the two waves cover the share of the paper that the tone asks for.
    ${type} bare = 1.0 - 2.0 * tone;
    ${type} level = bare * (0.86 + 1.14 * abs(bare));
    float cellPixels = cellSize * pixelRatio;
    ${type} risePerPixel = sqrt(2.05 - across * across - down * down) * (2.0 * PI / cellPixels);
    ${type} cover = clamp((across + down - level) / risePerPixel + 0.5, 0.0, 1.0);
    // Dots too small for the pixels give way to a flat tone, as do the last specks in pure paper and pure ink.
    return mix(tone, cover, clamp(cellPixels - 2.0, 0.0, 1.0) * min(12.0 * (1.0 - abs(bare)), 1.0));
  }
`;

const PRINTS = {
  mono: /* glsl */ `
    ${LUMINANCE + dots('float', 'x')}
    vec4 printed(vec3 rgb, vec2 uv) {
      return mix(premultiply(paper), premultiply(ink), inked(1.0 - luminance(rgb), uv));
    }
  `,
  cmyk: /* glsl */ `
    ${dots('vec4', 'xyzw')}
    vec4 printed(vec3 rgb, vec2 uv) {
      float grey = 1.0 - max(rgb.r, max(rgb.g, rgb.b));
      // The colours print under the black as well, so that no white specks show in a shadow.
      float black = grey * grey * smoothstep(0.2, 0.9, grey);
      vec4 cover = inked(vec4(black, 1.0 - rgb / max(1.0 - black, 1e-3)), uv);
      vec3 passed = 1.0 - cover.yzw;
      float bare = passed.r * passed.g * passed.b;
      vec4 tinted = vec4(paper.rgb * passed, 1) - (1.0 - paper.a) * bare * vec4(paper.rgb, 1);
      return mix(tinted, premultiply(ink), cover.x);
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
  uniforms: { cosines: screenAxis(Math.cos), sines: screenAxis(Math.sin) },
  shape: ({ mode }) => mode,
  code: (mode) => ({ helpers: PRINTS[mode] }),
  exactAtNeutral: true,
  color: /* glsl */ `
    vec4 page = unpremultiply(mix(vec4(color.rgb, 1), printed(color.rgb, uv), amount));
    return vec4(page.rgb, page.a * color.a);
  `,
});
