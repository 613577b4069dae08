'use client';

import type { Box } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { medianNetwork } from './median-network.js';

/** Takes each channel's median over `side` by `side` pixels, of which the outer ones lie `reach` pixels away. */
function medianPass(side: 3 | 5, reach: number) {
  const count = side * side;
  const half = (side - 1) / 2;
  const offset = (index: number, axis: string) =>
    [`-far.${axis}`, `-near.${axis}`, '0.0', `near.${axis}`, `far.${axis}`][side === 3 ? 2 * index : index];
  const inUv = (pixels: number) => ({
    type: 'vec2',
    value: (_: unknown, { box }: { box: Box }) => [pixels / box.pixelWidth, pixels / box.pixelHeight],
  });
  const reads = Array.from({ length: count }, (_, tap) => {
    return `vec4 v${tap}=source(uv+vec2(${offset(tap % side, 'x')},${offset(Math.floor(tap / side), 'y')}));`;
  });
  // The compiler drops the exchanges that the middle value does not depend on.
  const exchanges = medianNetwork(side).map(([low, high]) => `order(v${low},v${high});`);
  return {
    helpers: /* glsl */ `
      void order(inout vec4 low, inout vec4 high) {
        vec4 least = min(low, high);
        high = max(low, high);
        low = least;
      }
    `,
    sample: `${reads.join('')}${exchanges.join('')}return v${(count - 1) / 2};`,
    uniforms: { far: inUv(reach), near: inUv(Math.round(reach / half)) },
    // Each channel's median is at most that of alpha.
    raw: true,
    onPixels: true,
    cost: count,
  };
}

const reachOf = ({ radius }: { radius: number }, { box }: { box: Box }) => Math.round(radius * box.pixelRatio);

/** Gives each pixel the middle value of its neighbours, which removes specks and noise and keeps edges sharp. */
export const MedianFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'MedianFilter',
  props: {
    /** How far the neighbours reach. It is rounded to device pixels: up to 2 all count, and beyond that 25 do. */
    radius: { type: 'length', default: 2, min: 0, max: 16, range: [0, 8], step: 0.5, neutral: 0 },
  },
  // In a thumbnail, the nearest pixels may lie far outside the radius.
  neutral: (props, context) => !reachOf(props, context),
  shape: reachOf,
  // Taps that skip pixels leave a weave, which a small median first keeps from arising.
  passes: (reach) => [
    ...(reach === 2 ? [] : [medianPass(3, Math.ceil(reach / 6))]),
    ...(reach === 1 ? [] : [medianPass(5, reach)]),
  ],
});
