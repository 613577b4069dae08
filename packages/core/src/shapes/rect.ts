import { shapeDefinition } from './definition.js';
import type { ColorStops } from './outline.js';
import { cssLength } from './twin.js';

const CORNERS: ColorStops = [
  { at: [0, 0], color: 0 },
  { at: [1, 0], color: 1 },
  { at: [1, 1], color: 2 },
  { at: [0, 1], color: 3 },
];

export const rectDefinition = /* @__PURE__ */ shapeDefinition({
  name: 'RectShape',
  props: {
    /** Its left side. */
    x: { type: 'length', default: 0, range: [0, 600] },
    /** Its top. */
    y: { type: 'length', default: 0, range: [0, 400] },
    /** The default is the picture's width. */
    width: { type: 'length', min: 0, range: [0, 600] },
    /** The default is the picture's height. */
    height: { type: 'length', min: 0, range: [0, 400] },
    /** Rounds its corners, up to half its shorter side. */
    radius: { type: 'length', default: 0, min: 0, range: [0, 100] },
  },
  outline(values, picture, own) {
    const { x, y, radius, width = picture.width, height = picture.height } = values;
    return own.set(x, y, width, height, Math.min(radius, width / 2, height / 2));
  },
  colorStops: () => CORNERS,
  standIn: ({ x, y, width, height, radius }) => ({
    inset: `${cssLength(y)} auto auto ${cssLength(x)}`,
    width: width === undefined ? '100%' : cssLength(width),
    height: height === undefined ? '100%' : cssLength(height),
    borderRadius: cssLength(radius),
  }),
});
