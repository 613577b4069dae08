'use client';

import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { smearDepth, smearPasses } from '../passes/smear.js';
import { edgeProp } from '../edge-prop.js';

const STRAIGHT_PATH = {
  way: /* glsl */ `vec2 way = distance * vec2(cos(angle), sin(angle)) / size;`,
  share: (_: unknown, t: number) => t,
  middle: 0,
};

/** Smears the picture along a line, as a camera does that moves while its shutter is open. */
export const MotionBlurFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'MotionBlurFilter',
  props: {
    /** The length of the streak that a point becomes. 0 leaves the picture alone. */
    distance: { type: 'length', default: 28, min: 0, max: 2000, range: [0, 200], step: 1, neutral: 0 },
    /** The direction of the streak, clockwise from the horizontal. */
    angle: { type: 'angle', default: 0, range: [-90, 90], step: 1 },
    /** What lies outside the picture. */
    edge: /* @__PURE__ */ edgeProp('clamp'),
  },
  // A round blur with the same variance.
  standIn: ({ distance }) => `blur(${distance / 5}px)`,
  shape: ({ distance, edge }, { box }) => ({ depth: smearDepth(distance * box.pixelRatio), wraps: edge === 'wrap' }),
  passes: ({ depth, wraps }) =>
    smearPasses(depth, STRAIGHT_PATH).map((pass, index) => (index && !wraps ? { ...pass, edge: 'clamp' } : pass)),
});
