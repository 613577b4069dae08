'use client';

import type { Box, Point } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { gridOf, gridShape, gridUniforms, meanPasses } from './cells.js';

const grid = ({ cellSize, origin }: { cellSize: number; origin: Point }, { box }: { box: Box }) =>
  gridOf(box, [cellSize, cellSize], origin);
const uniforms = /* @__PURE__ */ gridUniforms(grid);

// Only a pixel that straddles two blocks reads between their texels.
const BLOCKS = /* glsl */ `
  vec2 place = uv * cells + skipped;
  vec2 border = round(place);
  return source((border + clamp((place - border) * cell, -0.5, 0.5)) * texel);
`;

/** Turns the picture into square blocks, each the mean of what it covers. Its input is never shown without it. */
export const PixelateFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'PixelateFilter',
  props: {
    /** The side of a block. At one pixel or less the picture is left alone. */
    cellSize: { type: 'length', default: 16, min: 0, max: 4096, range: [0, 96], step: 1 },
    /** A point where four blocks meet, which stays put as they grow. */
    origin: { type: 'point', default: [0.5, 0.5] },
  },
  conceals: true,
  standIn: ({ cellSize }) => `blur(${cellSize * 0.6}px)`,
  neutral: ({ cellSize }, { box }) => cellSize * box.pixelRatio <= 1,
  shape(props, context) {
    const blocks = grid(props, context);
    return { ...gridShape(blocks, context.box), isWhole: Number.isInteger(blocks.cell[0]) };
  },
  // A mean of valid colours needs no clamping.
  passes: (shape) => [...meanPasses(shape, uniforms, shape.isWhole), { sample: BLOCKS, uniforms, raw: true, cost: 1 }],
});
