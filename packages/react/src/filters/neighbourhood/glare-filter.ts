'use client';

import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { gridOf } from '../passes/grid.js';
import { starPasses } from '../passes/star.js';

/** Rays are drawn on texels about this many lengths wide. */
const TEXEL_LENGTHS = 2;
/** A ray longer than this takes one more pass, or it would break into beads. */
const LONG_RAY = 100;

/** Draws a star on each small bright light, as a lens's aperture does. Two rays make an anamorphic streak. */
export const GlareFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'GlareFilter',
  props: {
    /** How bright the rays are. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 20, range: [0, 4], step: 0.05 },
    /** How many rays a star has. They come in opposite pairs, so an odd number is rounded up. */
    rays: { type: 'number', default: 6, min: 2, max: 12, step: 2 },
    /** The length of each ray. */
    length: { type: 'length', default: 80, min: 0, max: 400, step: 1 },
    /** The direction of the first ray, clockwise from the horizontal. */
    angle: { type: 'angle', default: 15, range: [-90, 90], step: 1 },
    /** Only what is brighter than this shines. 1 is white. */
    threshold: { type: 'number', default: 0.78, min: 0, max: 1 },
    /** How far the rays split into the colours of the rainbow. */
    dispersion: { type: 'number', default: 0.5, min: 0, max: 1 },
    /** Colours the rays. */
    tint: { type: 'color', default: 'white' },
  },
  neutral: ({ amount, length }) => !amount || !length,
  shape: ({ rays, length }, { box }) => ({
    grid: gridOf(box, Math.max(1, Math.round(Math.log2(TEXEL_LENGTHS * box.pixelRatio)))),
    lines: Math.ceil(rays / 2),
    isLong: length > LONG_RAY,
  }),
  passes: ({ grid, lines, isLong }) => starPasses(grid, lines, isLong, (props) => props),
});
