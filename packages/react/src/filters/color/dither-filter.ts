'use client';

import { defineFilter } from '../../define/define-filter.js';
import { DITHER } from '../../glsl/dither.js';
import { LUMINANCE } from '../../glsl/luminance.js';

/** Shows the picture in a few levels, with a pattern of dots for the tones between them. */
export const DitherFilter = /* @__PURE__ */ defineFilter({
  name: 'DitherFilter',
  props: {
    /** How many levels each channel keeps. */
    levels: { type: 'number', default: 4, min: 2, max: 256, range: [2, 16], step: 1 },
    /** `bayer` is the ordered cross-hatch of early computers, and `noise` an even scatter. */
    pattern: { type: 'enum', options: ['bayer', 'noise'], default: 'bayer' },
    /** The side of one dot. It is rounded to whole pixels, which keeps the pattern even. */
    cellSize: { type: 'length', default: 2, min: 0, range: [1, 8], step: 1 },
    /** Uses levels of grey alone. */
    monochrome: { type: 'boolean', default: false },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  helpers: /* glsl */ `
    ${DITHER}
    ${LUMINANCE}
    // The 8 by 8 matrix: each bit of a cell's place picks from the 2 by 2 one, with the lowest bit counting most.
    float bayer(vec2 cell) {
      vec3 column = step(0.5, fract(cell.x / vec3(2, 4, 8)));
      vec3 row = step(0.5, fract(cell.y / vec3(2, 4, 8)));
      return (dot(2.0 * abs(column - row) + row, vec3(16, 4, 1)) + 0.5) / 64.0;
    }
  `,
  exactAtNeutral: true,
  color: /* glsl */ `
    const int BAYER = 0;
    vec2 cell = floor(uv * size * pixelRatio / max(floor(cellSize * pixelRatio + 0.5), 1.0));
    // Short of 0 and 1, so that a colour which is already a level stays as it is.
    float threshold = clamp(pattern == BAYER ? bayer(cell) : fineNoise(cell), 0.002, 0.998);
    float steps = floor(levels - 0.5);
    vec3 rgb = monochrome ? vec3(luminance(color.rgb)) : color.rgb;
    return vec4(mix(color.rgb, floor(rgb * steps + threshold) / steps, amount), color.a);
  `,
  standIn: ({ monochrome, amount }) => (monochrome ? `grayscale(${amount})` : undefined),
});
