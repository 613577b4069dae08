'use client';

import { defineFilter } from '../../define/define-filter.js';
import { SPLIT } from '../../glsl/split.js';

const SHIFTS = {
  radial: '(uv - center) * (2.0 * distance / length(size))',
  linear: 'distance * vec2(cos(angle), sin(angle)) / size',
};

/** Parts red from blue, as a cheap lens does. Green stays where it is. */
export const ChromaticFilter = /* @__PURE__ */ defineFilter({
  name: 'ChromaticFilter',
  props: {
    /** How far red moves, and blue the other way. For `radial`, that is half a diagonal from `center`. */
    distance: { type: 'length', default: 6, neutral: 0, range: [-30, 30] },
    /** Red moves away from `center`, or along `angle` everywhere. */
    mode: { type: 'enum', options: ['radial', 'linear'], default: 'radial' },
    /** The point that stays sharp, for `radial`. */
    center: { type: 'point', default: [0.5, 0.5] },
    /** The direction for `linear`, clockwise from the right. */
    angle: { type: 'angle', default: 0 },
  },
  helpers: SPLIT,
  cost: 3,
  shape: ({ mode }) => mode,
  code: (mode) => ({ sample: `return splitSource(uv, ${SHIFTS[mode]});` }),
});
