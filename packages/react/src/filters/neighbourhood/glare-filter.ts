'use client';

import type { EffectPass, Schema } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { bothAxes, halvingPasses } from '../passes/gaussian.js';
import { atLevel, gridOf, mappingUniform, placeOf, scaleOf, type Grid } from '../passes/grid.js';
import { addLightPass, EXPOSED, highlightPass } from '../passes/light.js';

/** Rays are drawn on texels about this many lengths wide. */
const TEXEL_LENGTHS = 2;
/** A highlight is compared with its surroundings this many levels further up. */
const SURROUND_LEVELS = 2;
/** The σ of those surroundings, in lengths. */
const SURROUND_SIGMA = 8;
/** The reads along each ray. */
const RAY_TAPS = 5;
/** A ray longer than this takes one more pass, or it would break into beads. */
const LONG_RAY = 100;

// A sky is as bright as a lamp, but only what stands out from its surroundings looks like a star.
// What is burnt out, as the sun is, gets faint wide rays whatever its size.
const STAND_OUT = /* glsl */ `
  vec4 light = highlights(uv);
  float around = source(uv * surround.xy + surround.zw).a;
  float share = max(light.a - around, 0.0) * (1.0 - around);
  return light * (share * share * share + 0.003 * pow(light.a, 8.0));
`;

/** Defines `toTip()`, which goes from a light to the end of this pass's ray, and `rayLight()`. */
const RAY = /* glsl */ `
  vec2 toTip() {
    return length * vec2(cos(angle + turn), sin(angle + turn)) / size * place.xy;
  }
  // Diffraction takes red furthest, and leaves faint bands of colour on the way.
  vec3 rayLight(float along) {
    const vec3 PEAKS = vec3(0.85, 0.55, 0.25);
    vec3 bands = 1.0 + 0.8 * dispersion * min(3.0 * along, 1.0) * cos(2.0 * PI * (1.1 * along - PEAKS));
    return bands * (1.0 - along) * (1.0 - along) / (1.0 + 2.0 * along);
  }
`;

/** Averages `count` reads of `picture` over the gap between two reads of a ray, or over one of its `parts`. */
function fillGap(picture: string, count: number, parts = 1): string {
  const reads = Array.from({ length: count }, (_, tap) => `${picture}(uv+gap*float(${(tap + 0.5) / count - 0.5}))`);
  return `vec2 gap=toTip()/${RAY_TAPS * parts}.0;return (${reads.join('+')})/${count}.0;`;
}

function castRays(isFirst: boolean, isLast: boolean): string {
  const reads = Array.from({ length: RAY_TAPS - 1 }, (_, tap) => {
    const along = `float(${(tap + 1) / RAY_TAPS})`;
    return `sum+=rayLight(${along})*(source(uv+tip*${along})+source(uv-tip*${along})).rgb;`;
  });
  return /* glsl */ `
    // Longer rays spread the same light more thinly, which this mostly makes up for.
    float gain = 0.7 * amount * pow(length, 0.7);
    vec2 tip = toTip();
    vec3 sum = source(uv).rgb;
    ${reads.join('')}
    sum = sum * gain * tint.rgb * tint.a ${isFirst ? '' : '+ earlierRays(uv).rgb'};
    return ${isLast ? 'exposed(sum)' : 'vec4(sum, 1.0)'};
  `;
}

function glarePasses<S extends Schema>(grid: Grid, lines: number, isLong: boolean): EffectPass<S, unknown>[] {
  const surround = atLevel(grid, grid.level + SURROUND_LEVELS);
  const onGrid = { scale: scaleOf(grid), float: true, raw: true };
  const toGrid = [highlightPass<S>(grid), ...halvingPasses<S>(atLevel(grid, 1), grid.level, 'clamp')];

  const rayPasses = Array.from({ length: lines }, (_, line): EffectPass<S, unknown>[] => {
    const isLast = line === lines - 1;
    const ray = {
      ...onGrid,
      helpers: RAY + EXPOSED,
      edge: 'transparent',
      uniforms: {
        turn: { type: 'float', value: () => (Math.PI * line) / lines },
        place: { type: 'vec4', value: () => placeOf(grid) },
      },
    } as const;
    // Counts with no common factor put every read in another place, so a point becomes an unbroken line.
    return [
      { ...ray, sample: fillGap('lights', 4) },
      { ...ray, sample: fillGap('source', 5) },
      ...(isLong ? [{ ...ray, sample: fillGap('source', 5, 4) }] : []),
      { ...ray, sample: castRays(!line, isLast), name: 'earlierRays', float: !isLast },
    ];
  });

  return [
    ...toGrid.map((pass) => ({ ...pass, name: 'highlights' })),
    ...halvingPasses<S>(grid, surround.level, 'clamp'),
    ...bothAxes<S>(surround, (_, box) => (SURROUND_SIGMA * box.pixelRatio) / 2 ** surround.level, 'clamp'),
    { ...onGrid, sample: STAND_OUT, uniforms: { surround: mappingUniform(grid, surround) }, name: 'lights' },
    ...rayPasses.flat(),
    addLightPass(grid),
  ];
}

/** Draws a star on each small bright light, as a lens's aperture does. Two rays make an anamorphic streak. */
export const GlareFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'GlareFilter',
  props: {
    /** How bright the rays are. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 20, range: [0, 4], step: 0.05 },
    /** How many rays a star has. They come in opposite pairs, so an odd number is rounded up. */
    rays: { type: 'number', default: 6, min: 2, max: 12, step: 2 },
    /** The length of each ray. */
    length: { type: 'length', default: 80, min: 0, max: 400, step: 1 },
    /** The direction of the first ray, clockwise from the horizontal. */
    angle: { type: 'angle', default: 15, range: [-90, 90], step: 1 },
    /** Only what is brighter than this shines. 1 is white. */
    threshold: { type: 'number', default: 0.78, min: 0, max: 1 },
    /** How far the rays split into the colours of the rainbow. */
    dispersion: { type: 'number', default: 0.5, min: 0, max: 1 },
    /** Colours the rays. */
    tint: { type: 'color', default: 'white' },
  },
  neutral: ({ amount, length }) => !amount || !length,
  shape: ({ rays, length }, { box }) => ({
    grid: gridOf(box, Math.max(1, Math.round(Math.log2(TEXEL_LENGTHS * box.pixelRatio)))),
    lines: Math.ceil(rays / 2),
    isLong: length > LONG_RAY,
  }),
  passes: ({ grid, lines, isLong }) => glarePasses(grid, lines, isLong),
});
