'use client';

import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { smearDepth, smearPasses } from '../passes/smear.js';

const WAY_TO_CLEAR_CIRCLE = /* glsl */ `
  vec2 way = center - uv;
  way *= max(1.0 - innerRadius / max(length(way * size), 1e-3), 0.0);
`;

/** Streaks the picture away from a point, as a lens does that zooms while the shutter is open. */
export const ZoomBlurFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'ZoomBlurFilter',
  props: {
    /** The share of its way to the centre that each point is smeared along. 0 leaves the picture alone. */
    amount: { type: 'number', default: 0.15, min: 0, max: 0.95, range: [0, 0.6], step: 0.01, neutral: 0 },
    /** The point that the streaks run from. */
    center: { type: 'point', default: [0.5, 0.5] },
    /** The radius of a circle around it that stays sharp. */
    innerRadius: { type: 'length', default: 0, min: 0, range: [0, 400], step: 1 },
  },
  standIn: ({ amount }) => `blur(${amount * 20}px)`,
  shape({ amount, center }, { box }) {
    // Past a picture's width outside, the streaks are mostly outside too.
    const farthest = (at: number, pixels: number) => Math.min(Math.max(at, 1 - at), 2) * pixels;
    const corner = Math.hypot(farthest(center[0], box.pixelWidth), farthest(center[1], box.pixelHeight));
    return smearDepth(-Math.log(1 - amount) * corner);
  },
  passes: (depth) =>
    smearPasses(depth, { way: WAY_TO_CLEAR_CIRCLE, share: ({ amount }, t) => 1 - (1 - amount) ** t, middle: 0.5 }),
});
