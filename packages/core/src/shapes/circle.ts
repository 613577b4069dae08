import { shapeDefinition } from './definition.js';
import { cssLength } from './twin.js';

/** With this many places on the rim, the blend looks round. */
const LEAST_STOPS = 12;

export const circleDefinition = /* @__PURE__ */ shapeDefinition({
  name: 'CircleShape',
  props: {
    /** Its centre, from the left. The default is the middle of the picture. */
    x: { type: 'length', range: [0, 600] },
    /** Its centre, from the top. The default is the middle of the picture. */
    y: { type: 'length', range: [0, 400] },
    /** Half its width. Use `scale` for an ellipse. */
    radius: { type: 'length', default: 50, min: 0, range: [0, 200] },
  },
  outline(values, picture, own) {
    const { radius, x = picture.width / 2, y = picture.height / 2 } = values;
    return own.set(x - radius, y - radius, 2 * radius, 2 * radius, radius);
  },
  colorStops(_, colorCount) {
    const stopsPerColor = Math.ceil(LEAST_STOPS / colorCount);
    const length = stopsPerColor * colorCount;
    return Array.from({ length }, (_, i) => {
      const angle = (2 * Math.PI * i) / length;
      return { at: [0.5 + Math.sin(angle) / 2, 0.5 - Math.cos(angle) / 2], color: i / stopsPerColor };
    });
  },
  standIn({ x, y, radius }) {
    const side = (centre?: number) =>
      centre === undefined ? `calc(50% - ${cssLength(radius)})` : cssLength(centre - radius);
    const diameter = cssLength(2 * radius);
    return { inset: `${side(y)} auto auto ${side(x)}`, width: diameter, height: diameter, borderRadius: '50%' };
  },
});
