'use client';

import { clamp, type Box, type EffectPass, type Point, type Schema, type Values } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { meanAtCorners } from '../../glsl/corners.js';
import { bothAxes, shrinkingPasses, sigmaOn } from '../passes/gaussian.js';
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
    const [across, down] = bothAxes<S>(grid, () => sigma, { widest: LEVEL_SIGMA });
    return [
      ...shrinkingPasses<S>(atLevel(grid, level - 1), level, 'clamp'),
      { ...across, steady: true },
      { ...down, steady: true, name: `level${level}` },
    ];
  });
}

/** Four bilinear reads have any variance up to this, in square pixels, and stay smooth. */
const SOFT_VARIANCE = 2 / 3;

const sigmaOf = (level: number) => (level ? LEVEL_SIGMA * 2 ** level : Math.sqrt(SOFT_VARIANCE));

/** GLSL that goes from 0 where `sigma` is that of the `other` level to 1 where it is this one's. */
const nearing = (level: number, other: number) =>
  `(sigma-float(${sigmaOf(other)}))*float(${1 / (sigmaOf(level) - sigmaOf(other))})`;

const SOFTENED = /* glsl */ `
  vec4 softened(vec2 uv, float variance) {
    vec2 corner = variance / resolution;
    return ${meanAtCorners('original', 'corner')};
  }
`;

/** The weights of `uv.x`, `uv.y` and 1 that give the share of the way from one point to another. */
function rampBetween(from: Point, to: Point, { width, height }: Box): number[] {
  const [across, down] = [(to[0] - from[0]) * width, (to[1] - from[1]) * height];
  const squared = Math.max(across ** 2 + down ** 2, 1e-6);
  const [x, y] = [(across * width) / squared, (down * height) / squared];
  return [x, y, -x * from[0] - y * from[1]];
}

/** Mixes the two levels on either side of the σ that each pixel wants. */
function pickPass<S extends Schema>(
  top: Grid,
  rampOf: (props: Values<S>, box: Box) => number[],
): EffectPass<S, unknown> {
  // Each level is read in one place, so pixels that want different pairs still share the read that they have in common.
  const shares = levelsOf(top).map(
    ({ level }) => /* glsl */ `
      share = min(${nearing(level, level - 1)}, ${level < top.level ? nearing(level, level + 1) : '1.0'});
      if (share > 0.0) color += share * level${level}(uv * place${level}.xy + place${level}.zw);
    `,
  );
  return {
    helpers: SOFTENED,
    sample: /* glsl */ `
      float sigma = radius * pixelRatio * smoothstep(0.0, 1.0, dot(uv, ramp.xy) + ramp.z);
      float share = min(${nearing(0, 1)}, 1.0);
      vec4 color = vec4(0);
      if (sigma == 0.0) color = original(uv);
      else if (share > 0.0) color = share * softened(uv, min(sigma * sigma, ${SOFT_VARIANCE}));
      ${shares.join('')}
      return color;
    `,
    uniforms: {
      ramp: { type: 'vec3', value: (props, { box }) => rampOf(props, box) },
      ...Object.fromEntries(levelsOf(top).map((grid) => [`place${grid.level}`, mappingUniform(atLevel(top, 0), grid)])),
    },
  };
}

/** A blur that grows from nothing at one point to its full radius at another, as behind a caption. */
export const ProgressiveBlurFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'ProgressiveBlurFilter',
  props: {
    /** The standard deviation where the blur is full. 0 leaves the picture alone. */
    radius: { type: 'length', default: 20, min: 0, max: 200, range: [0, 80], step: 0.5, neutral: 0 },
    /** The picture is sharp up to this point. */
    start: { type: 'point', default: [0.5, 0.4] },
    /** The blur is full from this point on. */
    end: { type: 'point', default: [0.5, 1] },
  },
  standIn: ({ radius }) => `blur(${radius / 4}px)`,
  shape({ radius }, { box }) {
    const levels = Math.log2((radius * box.pixelRatio) / LEVEL_SIGMA);
    return gridOf(box, LEVELS_AT_A_TIME * clamp(Math.ceil(levels / LEVELS_AT_A_TIME), 2, 4));
  },
  passes: (top) => [...stackPasses(top), pickPass(top, ({ start, end }, box) => rampBetween(start, end, box))],
});
