'use client';

import type { CSSProperties } from 'react';
import {
  restingValues,
  TEXT_ALIGNS,
  textDefinition,
  textPlacement,
  type CssValues,
  type TextSchema,
} from '../../../core/src/index.js';
import { FILL } from '../canvas/styles.js';
import { withDefinition, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';
import type { SourceProps } from './source-props.js';

export interface TextTextureProps extends SchemaProps<TextSchema>, SourceProps {}

const CONTAINER: CSSProperties = { ...FILL, containerType: 'size', textTransform: 'none', textIndent: 0 };
/** In font sizes. It is generous, so that the server's guess fits. */
const LETTER_WIDTH = 0.7;

/** A size at which the text should fit, for as long as nothing has been measured. */
function estimatedSize({ text, lineHeight }: CssValues<TextSchema>, padding: string): string {
  const lines = text.split('\n');
  const longest = (parts: string[]) => Math.max(1, ...parts.map(({ length }) => length));
  const rows = Math.max(lines.length, Math.round(Math.sqrt(text.length / 8)));
  const columns = Math.max(longest(text.split(/\s/)), Math.min(longest(lines), (1.3 * text.length) / rows));
  const room = (side: string, sizes: number) => `(100${side} - 2 * ${padding}) / ${sizes.toFixed(2)}`;
  return `min(${room('cqw', columns * LETTER_WIDTH)}, ${room('cqh', rows * lineHeight)})`;
}

function blockStyle(values: CssValues<TextSchema>): CSSProperties {
  const { position, align } = textPlacement(values);
  const [x, y] = position;
  const padding = `min(${values.padding}px, 25cqmin)`;
  const inset = (share: number) => `calc(${padding} + (100% - 2 * ${padding}) * ${share})`;
  const size = values.fontSize ? `${values.fontSize}px` : estimatedSize(values, padding);
  return {
    position: 'absolute',
    left: inset(x),
    top: inset(y),
    width: 'max-content',
    maxWidth: `var(--undula-text-width, calc(100% - 2 * ${padding}))`,
    transform: `translate(${-100 * x}%, ${-100 * y}%) scaleX(var(--undula-text-stretch, 1))`,
    transformOrigin: `${100 * x}%`,
    fontSize: `var(--undula-text-size, ${size})`,
    letterSpacing: `${values.letterSpacing}em`,
    textAlign: align,
    textRendering: 'geometricPrecision',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'break-word',
  };
}

/** Text as a picture: sharp at any size, in the page's fonts and colours. */
export const TextTexture = /* @__PURE__ */ withDefinition(
  textDefinition,
  function TextTexture(given: TextTextureProps) {
    const { align = 'center', objectPosition = [TEXT_ALIGNS[align] ?? 0.5, 0.5] as const } = given;
    const props = { ...given, objectPosition };
    const [, twin] = usePicture<HTMLDivElement>(textDefinition, props, CONTAINER);
    const values = restingValues(textDefinition, props) as CssValues<TextSchema>;
    return (
      <div {...twin}>
        <span style={blockStyle(values)}>{values.text}</span>
      </div>
    );
  },
);
