'use client';

import { defineFilter } from '../../define/define-filter.js';
import { CSS_GREY } from './css-grey.js';

const cosineAndSine = (radians: number) => [Math.cos(radians), Math.sin(radians)];

/** Turns every colour around the colour wheel, as CSS's `hue-rotate()` does. */
export const HueRotateFilter = /* @__PURE__ */ defineFilter({
  name: 'HueRotateFilter',
  props: {
    /** How far to turn, from red towards green. A whole number of turns leaves the picture alone. */
    angle: { type: 'angle', default: 90, range: [-180, 180], neutral: 0 },
  },
  neutral: ({ angle }) => angle % 360 === 0,
  // Two uniforms and constant weights cost less than the nine uniforms of a whole matrix.
  uniforms: { turn: { type: 'vec2', value: ({ angle }) => cosineAndSine((angle * Math.PI) / 180) } },
  exactAtNeutral: true,
  color: /* glsl */ `
    const mat3 QUARTER_TURN = mat3(-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072);
    float grey = dot(color.rgb, ${CSS_GREY});
    return vec4(grey + (color.rgb - grey) * turn.x + color.rgb * QUARTER_TURN * turn.y, color.a);
  `,
  standIn: ({ angle }) => `hue-rotate(${angle}deg)`,
});
