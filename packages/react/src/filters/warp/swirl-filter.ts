'use client';

import { defineFilter } from '../../define/define-filter.js';
import { ROTATION } from '../../glsl/rotation.js';
import { edgeProp } from '../edge-prop.js';

/** Twists a round part of the picture, most at its middle and not at all at its rim. */
export const SwirlFilter = /* @__PURE__ */ defineFilter({
  name: 'SwirlFilter',
  props: {
    /** How far the middle turns, clockwise. */
    angle: { type: 'angle', default: 180, neutral: 0, range: [-720, 720] },
    /** How far it reaches from `center`. */
    radius: { type: 'length', default: 260, min: 0, range: [0, 600] },
    /** Its middle. */
    center: { type: 'point', default: [0.5, 0.5] },
    /** What lies outside the picture. */
    edge: /* @__PURE__ */ edgeProp('mirror'),
  },
  neutral: ({ angle, radius }) => !angle || !radius,
  helpers: ROTATION,
  exactAtNeutral: true,
  warp: /* glsl */ `
    vec2 offset = (uv - center) * size;
    float inside = max(1.0 - length(offset) / max(radius, 1e-3), 0.0);
    return center + rotated(offset, -angle * inside * inside) / size;
  `,
});
