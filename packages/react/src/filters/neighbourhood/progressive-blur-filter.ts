'use client';

import type { EffectPass, Schema } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { bothAxes, halvingPasses, sigmaOn } from '../passes/gaussian.js';
import { atLevel, gridOf, mappingUniform, type Grid } from '../passes/grid.js';

/** Each level of the stack is blurred by this many of its own texels. */
const LEVEL_SIGMA = 1.25;
/** The number of levels is a multiple of this, so that a radius which animates seldom needs another program. */
const LEVELS_AT_A_TIME = 3;

const levelsOf = (top: Grid) => Array.from({ length: top.level }, (_, index) => atLevel(top, index + 1));

/** Copies of the input, each half the size and twice as blurred as the one before. No prop changes them. */
function stackPasses<S extends Schema>(top: Grid): EffectPass<S, unknown>[] {
  return levelsOf(top).flatMap((grid) => {
    const { level } = grid;
    // From level 2 on, a quarter of the variance comes with the level before.
    const sigma = sigmaOn(grid, LEVEL_SIGMA * 2 ** level) * (level > 1 ? Math.sqrt(3 / 4) : 1);
    const [across, down] = bothAxes<S>(grid, () => sigma, 'clamp');
    return [
      ...halvingPasses<S>(atLevel(grid, level - 1), level, 'clamp'),
      { ...across, steady: true },
      { ...down, steady: true, name: `level${level}` },
    ];
  });
}

const HELPERS = /* glsl */ `
  // Four bilinear reads have any variance up to this, in square pixels, and stay smooth.
  const float SOFT_VARIANCE = 2.0 / 3.0;
  vec4 softened(vec2 uv, float variance) {
    vec2 corner = variance / resolution;
    vec2 other = vec2(corner.x, -corner.y);
    return (original(uv - corner) + original(uv + corner) + original(uv - other) + original(uv + other)) / 4.0;
  }
  float between(float low, float high, float value) {
    return min((value - low) / (high - low), 1.0);
  }
`;

/** Mixes the two levels on either side of the σ that each pixel wants. */
function pickPass<S extends Schema>(top: Grid): EffectPass<S, unknown> {
  const sigmaOf = (level: number) => (level ? (LEVEL_SIGMA * 2 ** level).toFixed(2) : 'sqrt(SOFT_VARIANCE)');
  // Each level is read in one place, so pixels that want different pairs still share the read that they have in common.
  const mixes = levelsOf(top).map(({ level }) => {
    const isWanted = `sigma>${sigmaOf(level - 1)}${level < top.level ? `&&sigma<${sigmaOf(level + 1)}` : ''}`;
    const read = `level${level}(uv*place${level}.xy+place${level}.zw)`;
    return `if(${isWanted})color=mix(color,${read},between(${sigmaOf(level - 1)},${sigmaOf(level)},sigma));`;
  });
  return {
    helpers: HELPERS,
    sample: /* glsl */ `
      vec2 span = (to - from) * size;
      float progress = dot((uv - from) * size, span) / max(dot(span, span), 1e-6);
      float sigma = radius * pixelRatio * smoothstep(0.0, 1.0, progress);
      if (sigma == 0.0) return original(uv);
      vec4 color = vec4(0);
      if (sigma < ${sigmaOf(1)}) color = softened(uv, min(sigma * sigma, SOFT_VARIANCE));
      ${mixes.join('')}
      return color;
    `,
    uniforms: Object.fromEntries(
      levelsOf(top).map((grid) => [`place${grid.level}`, mappingUniform(atLevel(top, 0), grid)]),
    ),
  };
}

/** A blur that grows from nothing at one point to its full radius at another, as behind a caption. */
export const ProgressiveBlurFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'ProgressiveBlurFilter',
  props: {
    /** The standard deviation where the blur is full. 0 leaves the picture alone. */
    radius: { type: 'length', default: 20, min: 0, max: 200, range: [0, 80], step: 0.5, neutral: 0 },
    /** The picture is sharp up to this point. */
    from: { type: 'point', default: [0.5, 0.4] },
    /** The blur is full from this point on. */
    to: { type: 'point', default: [0.5, 1] },
  },
  standIn: ({ radius }) => `blur(${radius / 4}px)`,
  shape({ radius }, { box }) {
    const levels = Math.log2((radius * box.pixelRatio) / LEVEL_SIGMA);
    return gridOf(box, LEVELS_AT_A_TIME * Math.min(Math.max(Math.ceil(levels / LEVELS_AT_A_TIME), 2), 4));
  },
  passes: (top) => [...stackPasses(top), pickPass(top)],
});
