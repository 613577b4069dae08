'use client';

import type { EffectPass, Schema, Values } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { EXPOSED } from '../../glsl/exposed.js';
import { bothAxes, shrinkingPasses, levelFor, sigmaOn } from '../passes/gaussian.js';
import { atLevel, gridOf, mappingUniform, scaleOf, type Grid } from '../passes/grid.js';
import { addLightPass, highlightPass } from '../passes/light.js';

/** A lens scatters a tight core and a long tail. Three blurs, each of the one before, by these shares of the radius. */
const SPREADS = [0.25, 1, 2.5] as const;

type Lobes = readonly [core: Grid, halo: Grid, veil: Grid];

function glowPasses<S extends Schema>(lobes: Lobes, radiusOf: (props: Values<S>) => number): EffectPass<S, unknown>[] {
  const [core, halo, veil] = lobes;
  const blurs = lobes.flatMap((grid, index) => {
    const spread = SPREADS[index] as number;
    const [across, down] = bothAxes<S>(grid, (props, box) => sigmaOn(grid, spread * radiusOf(props) * box.pixelRatio));
    const shrinking = shrinkingPasses<S>(lobes[index - 1] ?? atLevel(grid, 1), grid.level, 'clamp');
    // Bytes would lose the faint outskirts of a small light.
    return [...shrinking, across, { ...down, name: `lobe${index}` }].map((pass) => ({
      ...pass,
      float: grid.level > 1,
    }));
  });
  const sum: EffectPass<S, unknown> = {
    helpers: EXPOSED,
    sample: /* glsl */ `
      vec4 glow = 1.5 * lobe0(uv) + 1.4 * lobe1(uv * halo.xy + halo.zw) + 0.9 * source(uv * veil.xy + veil.zw);
      return exposed(amount * glow.rgb * tint.rgb * tint.a);
    `,
    uniforms: { halo: mappingUniform(core, halo), veil: mappingUniform(core, veil) },
    scale: scaleOf(core),
  };
  return [highlightPass(core), ...blurs, sum, addLightPass(core)];
}

/** Lets the bright parts of the picture glow into their surroundings. */
export const BloomFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'BloomFilter',
  props: {
    /** How bright the glow is. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 20, range: [0, 4], step: 0.05, neutral: 0 },
    /** How far it spreads: the standard deviation of its main part. */
    radius: { type: 'length', default: 28, min: 0, max: 500, range: [2, 100], step: 1 },
    /** Only what is brighter than this glows. 1 is white. */
    threshold: { type: 'number', default: 0.68, min: 0, max: 1 },
    /** Colours the glow. */
    tint: { type: 'color', default: 'white' },
  },
  standIn: ({ amount }) => `brightness(${1 + 0.08 * Math.min(amount, 4)})`,
  shape({ radius }, { box }): Lobes {
    const gridFor = (spread: number) => gridOf(box, Math.max(1, levelFor(spread * radius * box.pixelRatio)));
    return [gridFor(SPREADS[0]), gridFor(SPREADS[1]), gridFor(SPREADS[2])];
  },
  passes: (lobes) => glowPasses(lobes, ({ radius }) => radius),
});
