'use client';

import { defineFilter } from '../../define/define-filter.js';
import { edgeProp } from '../edge-prop.js';

/** Swells or pinches a round part of the picture, with no seam at its rim. */
export const BulgeFilter = /* @__PURE__ */ defineFilter({
  name: 'BulgeFilter',
  props: {
    /** The middle is magnified by 1 / (1 − amount), so 0.5 doubles it. Below 0 it is pinched. */
    amount: { type: 'number', default: 0.5, min: -1, max: 1, neutral: 0 },
    /** How far it reaches from `center`. */
    radius: { type: 'length', default: 240, min: 0, range: [0, 600] },
    /** Its middle. */
    center: { type: 'point', default: [0.5, 0.5] },
    /** What lies outside the picture. */
    edge: /* @__PURE__ */ edgeProp('mirror'),
  },
  neutral: ({ amount, radius }) => !amount || !radius,
  exactAtNeutral: true,
  warp: /* glsl */ `
    vec2 offset = (uv - center) * size / max(radius, 1e-3);
    float inside = max(1.0 - dot(offset, offset), 0.0);
    return uv - (uv - center) * amount * inside * inside;
  `,
});
