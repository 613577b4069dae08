import type { CssValues, Point } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';
import type { ColorStops } from './outline.js';
import type { PlacementSchema } from './placement.js';
import type { ShapeSchema } from './shape.js';

/** Holds the CSS size of one length, which `designWidth` changes. */
const LENGTH_PROPERTY = '--undula-length';

export type TwinStyles = Record<string, string | number | undefined>;

export const cssLength = (length: number): string => `calc(${length} * var(${LENGTH_PROPERTY}, 1px))`;

export const cssPoint = ([u, v]: Point): string => `${+(100 * u).toFixed(3)}% ${+(100 * v).toFixed(3)}%`;

export function cssTransform({ translate, rotate, scale }: CssValues<PlacementSchema>): string {
  return `translate(${translate.map(cssLength)}) rotate(${rotate}deg) scale(${scale})`;
}

/** CSS has no gradient between corners, so each colour glows from its own. */
function cssBlend(colors: readonly string[], stops: ColorStops): string {
  const glows = stops
    .filter(({ color }) => Number.isInteger(color))
    .map(({ at, color }) => `radial-gradient(90% 90% at ${cssPoint(at)}, ${colors[color % colors.length]}, #0000)`);
  return [...glows, `color-mix(in srgb, ${colors[0]}, ${colors[colors.length >> 1]})`].join();
}

/** What the twins of all shapes have in common. The twin's box is the shape's, so it also clips a child's twin. */
export function shapeStyles(values: CssValues<ShapeSchema>, stops: ColorStops | undefined): TwinStyles {
  const { color, colors, opacity, origin } = values;
  return {
    background: colors && stops ? cssBlend(colors, stops) : color,
    opacity,
    overflow: 'hidden',
    transform: cssTransform(values),
    transformOrigin: cssPoint(origin),
  };
}

/** Tells the twins of the node's canvas how large a length is. */
export function publishLength({ stage }: Pick<PictureNode, 'stage'>): void {
  const size = stage.presence.width / stage.root.box.width;
  const value = size && Math.abs(size - 1) > 0.005 && Number.isFinite(size) ? `${size}px` : '';
  const { style } = stage.facade.standIn;
  if (style.getPropertyValue(LENGTH_PROPERTY) !== value) style.setProperty(LENGTH_PROPERTY, value);
}
