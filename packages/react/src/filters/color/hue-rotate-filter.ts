'use client';

import { defineFilter } from '../../define/define-filter.js';

/** The matrix of the Filter Effects specification, row by row. */
function hueMatrix(degrees: number): number[] {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const grey = [0.213, 0.715, 0.072];
  const quarterTurn = [-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072];
  return quarterTurn.map((weight, at) => (grey[at % 3] as number) * (1 - cos) + (at % 4 ? 0 : cos) + weight * sin);
}

/** Turns every colour around the colour wheel, as CSS's `hue-rotate()` does. */
export const HueRotateFilter = /* @__PURE__ */ defineFilter({
  name: 'HueRotateFilter',
  props: {
    /** How far to turn, from red towards green. A whole number of turns leaves the picture alone. */
    angle: { type: 'angle', default: 90, range: [-180, 180], neutral: 0 },
  },
  neutral: ({ angle }) => angle % 360 === 0,
  uniforms: { turn: { type: 'mat3', value: ({ angle }) => hueMatrix(angle) } },
  color: /* glsl */ `return vec4(color.rgb * turn, color.a);`,
  standIn: ({ angle }) => `hue-rotate(${angle}deg)`,
});
