'use client';

import { defineFilter } from '../../define/define-filter.js';
import { edgeProp } from '../edge-prop.js';

/** Reflects one wedge of the picture round a point. */
export const KaleidoscopeFilter = /* @__PURE__ */ defineFilter({
  name: 'KaleidoscopeFilter',
  props: {
    /** How many times the wedge and its reflection repeat. 1 is a single mirror, and 0 leaves the picture alone. */
    segments: { type: 'number', default: 6, min: 0, max: 64, range: [0, 16], step: 1 },
    /** Which wedge of the input is used, clockwise from the top. Changing it makes the pattern tumble. */
    angle: { type: 'angle', default: 0 },
    /** Turns the whole pattern clockwise. */
    rotate: { type: 'angle', default: 0 },
    /** The middle of the pattern. */
    center: { type: 'point', default: [0.5, 0.5] },
    /** The point of the input at the tip of the wedge. */
    origin: { type: 'point', default: [0.5, 0.5] },
    /** Magnifies the wedge. */
    zoom: { type: 'number', default: 1, min: 0.5, range: [0.5, 4] },
    /** What lies outside the picture. */
    edge: /* @__PURE__ */ edgeProp('mirror'),
  },
  neutral: ({ segments }) => segments < 0.5,
  // A whole number, since any other would leave a seam.
  uniforms: { wedge: { type: 'float', value: ({ segments }) => Math.PI / Math.max(Math.round(segments), 1) } },
  warp: /* glsl */ `
    vec2 offset = (uv - center) * size;
    // The nudge keeps atan defined at the very middle.
    float bearing = atan(offset.x, 1e-9 - offset.y) - rotate;
    float folded = angle + abs(mod(bearing + wedge, 2.0 * wedge) - wedge);
    return origin + vec2(sin(folded), -cos(folded)) * length(offset) / (zoom * size);
  `,
});
