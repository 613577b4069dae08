'use client';

import { ATLAS_COLUMNS, GlyphAtlas, parseGlyphs, type Box } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { LUMINANCE } from '../../glsl/luminance.js';
import { premultiplied } from '../../glsl/premultiplied.js';
import { gridOf, gridShape, gridUniforms, meanPasses } from './cells.js';

/** The width of a monospaced character as a share of its height. */
const GLYPH_ASPECT = 0.6;

const grid = ({ cellSize }: { cellSize: number }, { box }: { box: Box }) =>
  gridOf(box, [Math.round(cellSize * GLYPH_ASPECT), cellSize], [0, 0]);
const uniforms = /* @__PURE__ */ gridUniforms(grid);

/** The colours are premultiplied by the cell's own alpha throughout. */
const typeset = (invert: boolean, hasInk: boolean) => /* glsl */ `
  const float COLUMNS = float(${ATLAS_COLUMNS});
  vec2 place = uv * cells;
  vec2 whole = floor(place);
  vec4 mean = source((whole + 0.5) * texel);
  float tone = ${invert ? '1.0 -' : ''} luminance(mean.rgb) / max(mean.a, 1e-6);
  // Even the heaviest glyph is mostly background, so middle tones are given more weight.
  float index = clamp(floor(tone * (1.5 - 0.5 * tone) * count), 0.0, count - 1.0);
  float row = floor(index * (1.0 / COLUMNS));
  vec2 inAtlas = vec2(index - row * COLUMNS, row) + 0.5 + (place - whole - 0.5) * glyphShare;
  float cover = texture(atlas, inAtlas * vec2(1.0 / COLUMNS, rowHeight)).a;
  vec4 page = mean * backdrop + paper * mean.a;
  ${hasInk ? IN_INK : inOwnColor(invert)}
`;

const IN_INK = 'return mix(page, vec4(ink.rgb, 1) * mean.a, cover * ink.a);';

// On a dark page the glyph's weight carries the tone already, so its colour is lifted towards full strength.
const inOwnColor = (invert: boolean) => /* glsl */ `
  float lift = ${invert ? '1.0' : 'sqrt(mean.a / max(brightest(mean.rgb), 0.01 * mean.a + 1e-9))'};
  return mix(page, vec4(mean.rgb * lift, mean.a), cover);
`;

/** Sets the picture in type: each cell becomes the character whose weight matches its tone. */
export const AsciiFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'AsciiFilter',
  props: {
    /** The height of a line. */
    cellSize: { type: 'length', default: 12, min: 2, max: 512, range: [6, 48], step: 1 },
    /** Up to 256 characters to choose from, in any order: they are weighed as the font draws them. */
    characters: { type: 'data', default: ' .:;+*ox%#8@', parse: parseGlyphs },
    /** A CSS font family list. It waits for a web font. */
    fontFamily: {
      type: 'data',
      default: 'ui-monospace, Menlo, Consolas, monospace',
      parse: (font: string) => `${font}`,
    },
    /** The colour of the characters. The default is the picture's own. */
    ink: { type: 'color' },
    /** The colour behind them. It may be transparent. */
    background: { type: 'color', default: 'black' },
    /** How much of each cell's own colour shows behind its character. */
    backdrop: { type: 'number', default: 0.35, min: 0, max: 1 },
    /** Gives dark parts the heavy characters, for a light background. */
    invert: { type: 'boolean', default: false },
  },
  standIn: ({ cellSize, invert }) => `blur(${cellSize / 4}px) brightness(${invert ? 1.3 : 0.6})`,
  setup: (context) => {
    const atlas = new GlyphAtlas((isLoading) => {
      context.setStatus(isLoading ? 'loading' : 'ready');
      if (!isLoading) context.invalidate();
    });
    const { props } = context;
    return { atlas, sync: () => atlas.set(props.characters, props.fontFamily, grid(props, context).cell) };
  },
  shape: (props, context) => {
    const cells = grid(props, context);
    const isExact = `${cells.cell}` === `${context.state.atlas.glyphSize}`;
    return { ...gridShape(cells, context.box), isExact, invert: props.invert, hasInk: !!props.ink };
  },
  passes: (shape) => [
    ...meanPasses(shape, uniforms, true),
    {
      sample: typeset(shape.invert, shape.hasInk),
      helpers: LUMINANCE,
      cost: 2,
      uniforms: {
        ...uniforms,
        atlas: { type: 'sampler2D', media: (_, { state }) => state.atlas, nearest: shape.isExact },
        glyphShare: { type: 'vec2', value: (_, { state }) => state.atlas.glyphShare },
        count: { type: 'float', value: ({ characters }) => characters.length },
        rowHeight: { type: 'float', value: ({ characters }) => 1 / Math.ceil(characters.length / ATLAS_COLUMNS) },
        paper: { type: 'vec4', value: ({ background, backdrop }) => premultiplied(background, 1 - backdrop) },
      },
    },
  ],
});
