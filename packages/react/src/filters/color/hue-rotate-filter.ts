'use client';

import { pair, radians } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { CSS_GREY } from './css-grey.js';

const cosineAndSine = (turn: number) => pair(Math.cos(turn), Math.sin(turn));

/** Turns every colour around the colour wheel, as CSS's `hue-rotate()` does. */
export const HueRotateFilter = /* @__PURE__ */ defineFilter({
  name: 'HueRotateFilter',
  props: {
    /** How far to turn, from red towards green. A whole number of turns leaves the picture alone. */
    angle: { type: 'angle', default: 90, range: [-180, 180], neutral: 0 },
  },
  neutral: ({ angle }) => angle % 360 === 0,
  // Two uniforms and constant weights cost less than the nine uniforms of a whole matrix.
  uniforms: { turn: { type: 'vec2', value: ({ angle }) => cosineAndSine(radians(angle)) } },
  exactAtNeutral: true,
  color: /* glsl */ `
    // Grey stays as it is, so only how red and blue differ from green need be turned.
    const mat2x3 QUARTER_TURN = mat2x3(-0.213, 0.143, -0.787, 0.928, -0.283, 0.072);
    vec2 chroma = color.rb - color.g;
    vec2 kept = chroma * turn.x;
    vec3 rgb = color.g + dot(chroma - kept, ${CSS_GREY}.rb) + QUARTER_TURN * (chroma * turn.y);
    rgb.rb += kept;
    return vec4(rgb, color.a);
  `,
  standIn: ({ angle }) => `hue-rotate(${angle}deg)`,
});
