'use client';

import { ATLAS_COLUMNS, GlyphAtlas, parseGlyphs, type Box, type Point } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { LUMINANCE } from '../../glsl/luminance.js';
import { gridOf, gridShape, gridUniforms, meanPasses } from './cells.js';

/** The width of a monospaced character as a share of its height. */
const GLYPH_ASPECT = 0.6;

const grid = ({ cellSize }: { cellSize: number }, { box }: { box: Box }) =>
  gridOf(box, [Math.round(cellSize * GLYPH_ASPECT), cellSize], [0, 0]);
const uniforms = /* @__PURE__ */ gridUniforms(grid);

const TYPESET = /* glsl */ `
  const float COLUMNS = float(${ATLAS_COLUMNS});
  vec2 place = uv * resolution / cell;
  vec4 mean = unpremultiply(source((floor(place) + 0.5) / table));
  float tone = invert ? 1.0 - luminance(mean.rgb) : luminance(mean.rgb);
  // Even the heaviest glyph is mostly background, so middle tones are given more weight.
  float index = clamp(floor(tone * (1.5 - 0.5 * tone) * count), 0.0, count - 1.0);
  float row = floor((index + 0.5) / COLUMNS);
  vec2 slot = vec2(index - row * COLUMNS, row) * (glyphSize + 2.0) + 1.0;
  vec2 atlasSize = vec2(COLUMNS, ceil(count / COLUMNS)) * (glyphSize + 2.0);
  float cover = texture(atlas, (slot + fract(place) * glyphSize) / atlasSize).a;
  // The glyph's weight carries the tone already, so its colour is lifted towards full strength.
  vec3 lifted = invert ? mean.rgb : mean.rgb * inversesqrt(max(max(mean.r, mean.g), max(mean.b, 0.01)));
  vec4 pen = hasInk ? premultiply(ink) : vec4(lifted, 1);
  vec4 page = mix(premultiply(background), vec4(mean.rgb, 1), backdrop);
  return (page + (pen - page * pen.a) * cover) * mean.a;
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
    font: { type: 'data', default: 'ui-monospace, Menlo, Consolas, monospace', parse: (font: string) => `${font}` },
    /** The colour of the characters. The default is the picture's own. */
    ink: { type: 'color' },
    /** The colour behind them. It may be transparent. */
    background: { type: 'color', default: 'black' },
    /** How much of each cell's own colour shows behind its character. */
    backdrop: { type: 'number', default: 0.25, min: 0, max: 1 },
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
    return { atlas, sync: () => atlas.set(props.characters, props.font, grid(props, context).cell) };
  },
  shape: (props, context) => {
    const cells = grid(props, context);
    return { ...gridShape(cells, context.box), isExact: `${cells.cell}` === `${context.state.atlas.glyphSize}` };
  },
  passes: (shape) => [
    ...meanPasses(shape, uniforms),
    {
      sample: TYPESET,
      helpers: LUMINANCE,
      cost: 2,
      uniforms: {
        ...uniforms,
        atlas: { type: 'sampler2D', media: (_, { state }) => state.atlas, nearest: shape.isExact },
        glyphSize: { type: 'vec2', value: (_, { state }): Point => state.atlas.glyphSize },
        count: { type: 'float', value: ({ characters }) => characters.length },
        hasInk: { type: 'bool', value: ({ ink }) => !!ink },
      },
    },
  ],
});
