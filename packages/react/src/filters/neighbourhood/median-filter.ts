'use client';

import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';

/** The pairs to put in order, one after another, that sort `count` values: Batcher's merge exchange. */
function sortingNetwork(count: number): [low: number, high: number][] {
  const pairs: [number, number][] = [];
  for (let run = 1; run < count; run *= 2) {
    for (let gap = run; gap >= 1; gap /= 2) {
      for (let low = gap % run; low + gap < count; low++) {
        const startsPair = Math.floor((low - (gap % run)) / gap) % 2 === 0;
        const inOneMerge = Math.floor(low / (2 * run)) === Math.floor((low + gap) / (2 * run));
        if (startsPair && inOneMerge) pairs.push([low, low + gap]);
      }
    }
  }
  return pairs;
}

/** Takes each channel's median over `side` by `side` pixels, of which the outer ones lie `reach` pixels away. */
function medianPass(side: 3 | 5, reach: number) {
  const count = side * side;
  const half = (side - 1) / 2;
  const offset = (index: number) => ['-far', '-near', '0.0', 'near', 'far'][side === 3 ? 2 * index : index];
  const reads = Array.from({ length: count }, (_, tap) => {
    return `vec4 v${tap}=source(uv+vec2(${offset(tap % side)},${offset(Math.floor(tap / side))})/resolution);`;
  });
  // The compiler drops the exchanges that the middle value does not depend on.
  const exchanges = sortingNetwork(count).map(([low, high]) => `order(v${low},v${high});`);
  return {
    helpers: /* glsl */ `
      void order(inout vec4 low, inout vec4 high) {
        vec4 least = min(low, high);
        high = max(low, high);
        low = least;
      }
    `,
    sample: `${reads.join('')}${exchanges.join('')}return v${(count - 1) / 2};`,
    uniforms: {
      far: { type: 'float', value: () => reach },
      near: { type: 'float', value: () => Math.round(reach / half) },
    },
    onPixels: true,
    cost: count,
  };
}

/** Gives each pixel the middle value of its neighbours, which removes specks and noise and keeps edges sharp. */
export const MedianFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'MedianFilter',
  props: {
    /** How far the neighbours reach. Up to 2 device pixels every one counts, and beyond that 25 of them do. */
    radius: { type: 'length', default: 2, min: 0, max: 16, range: [0, 8], step: 0.5, neutral: 0 },
  },
  shape: ({ radius }, { box }) => Math.max(1, Math.round(radius * box.pixelRatio)),
  // Taps that skip pixels leave a weave, which a small median first keeps from arising.
  passes: (reach) => [
    ...(reach === 2 ? [] : [medianPass(3, Math.ceil(reach / 6))]),
    ...(reach === 1 ? [] : [medianPass(5, reach)]),
  ],
});
