import { radians, type Box, type EffectPass, type Rgba, type Schema, type Values } from '../../../../core/src/index.js';
import { EXPOSED } from '../../glsl/exposed.js';
import { unrolled } from '../../glsl/unrolled.js';
import { bothAxes, shrinkingPasses } from './gaussian.js';
import { atLevel, mappingUniform, placeOf, scaleOf, type Grid } from './grid.js';
import { addLightPass, highlightPass } from './light.js';

/** A highlight is compared with its surroundings this many levels further up. */
const SURROUND_LEVELS = 2;
/** The σ of those surroundings, in lengths. */
const SURROUND_SIGMA = 8;
/** The reads along each ray. */
const RAY_TAPS = 5;
/** Diffraction takes red furthest. These are the places of each colour's band along a ray. */
const BAND_PEAKS = [0.85, 0.55, 0.25];

interface Star {
  readonly amount: number;
  readonly length: number;
  readonly angle: number;
  readonly dispersion: number;
  readonly tint: Rgba;
}

/** `inside(uv)` is 0 on the grid's border. Clamped reads of a pass that it empties find no light outside. */
const INSIDE = /* glsl */ `
  float inside(vec2 uv) {
    vec2 texels = (0.5 - abs(uv - 0.5)) * resolution;
    return step(1.0, min(texels.x, texels.y));
  }
`;

// A sky is as bright as a lamp, but only what stands out from its surroundings looks like a star.
// What is burnt out, as the sun is, gets faint wide rays whatever its size.
const STAND_OUT = /* glsl */ `
  vec4 light = highlights(uv);
  float around = source(uv * surround.xy + surround.zw).a;
  float share = max(light.a - around, 0.0) * (1.0 - around);
  return light * ((share * share * share + 0.003 * pow(light.a, 8.0)) * inside(uv));
`;

/** The way from one read of a ray to the next, in the grid's texture. */
function gapOf({ length, angle }: Star, turn: number, grid: Grid, box: Box): number[] {
  const [scaleX, scaleY] = placeOf(grid);
  const bearing = radians(angle) + turn;
  const gap = length / RAY_TAPS;
  return [(gap * Math.cos(bearing) * scaleX) / box.width, (gap * Math.sin(bearing) * scaleY) / box.height];
}

/** The red, green and blue weights of each read, from a light to the end of its ray. */
function rayWeights({ amount, length, dispersion, tint }: Star): number[] {
  // Longer rays spread the same light more thinly, which this mostly makes up for.
  const gain = 0.7 * amount * length ** 0.7 * tint[3];
  return Array.from({ length: RAY_TAPS }, (_, tap) => tap / RAY_TAPS).flatMap((along) =>
    BAND_PEAKS.map((peak, channel) => {
      const band = 1 + 0.8 * dispersion * Math.min(3 * along, 1) * Math.cos(2 * Math.PI * (1.1 * along - peak));
      return (gain * (tint[channel] as number) * band * (1 - along) ** 2) / (1 + 2 * along);
    }),
  );
}

/** Averages `count` reads of `picture` over the gap between two reads of a ray, or over one of its `parts`. */
function fillGap(picture: string, count: number, parts = 1): string {
  const reads = unrolled(count, (tap) => `+${picture}(uv+gap*float(${((tap + 0.5) / count - 0.5) / parts}))`);
  return `return (${reads})*(inside(uv)/${count}.0);`;
}

const castRays = (isFirst: boolean, isLast: boolean) => /* glsl */ `
  vec3 sum = weights[0] * source(uv).rgb ${isFirst ? '' : '+ earlierRays(uv).rgb'};
  ${unrolled(RAY_TAPS - 1, (i) => `sum+=weights[${i + 1}]*(source(uv+gap*${i + 1}.0)+source(uv-gap*${i + 1}.0)).rgb;`)}
  return ${isLast ? 'exposed(sum)' : 'vec4(sum, 1.0)'};
`;

/** Finds small bright lights, and adds `lines` pairs of opposite rays to each. They are drawn on `grid`. */
export function starPasses<S extends Schema>(
  grid: Grid,
  lines: number,
  isLong: boolean,
  starOf: (props: Values<S>) => Star,
): EffectPass<S, unknown>[] {
  const surround = atLevel(grid, grid.level + SURROUND_LEVELS);
  const onGrid = { scale: scaleOf(grid), float: true, raw: true, helpers: INSIDE + EXPOSED };
  const toGrid = [highlightPass<S>(grid), ...shrinkingPasses<S>(atLevel(grid, 1), grid.level, 'clamp')];
  // Counts with no common factor put every read in another place, so a point becomes an unbroken line.
  const fills = isLong
    ? [fillGap('lights', 4), fillGap('source', 5), fillGap('source', 5, 4)]
    : [fillGap('lights', 3), fillGap('source', 4)];

  const rayPasses = Array.from({ length: lines }, (_, line): EffectPass<S, unknown>[] => {
    const isLast = line === lines - 1;
    const uniforms: EffectPass<S, unknown>['uniforms'] = {
      gap: { type: 'vec2', value: (props, { box }) => gapOf(starOf(props), (Math.PI * line) / lines, grid, box) },
      weights: { type: `vec3[${RAY_TAPS}]`, value: (props) => rayWeights(starOf(props)) },
    };
    return [
      ...fills.map((sample) => ({ ...onGrid, uniforms, sample })),
      { ...onGrid, uniforms, sample: castRays(!line, isLast), name: 'earlierRays', float: !isLast },
    ];
  });

  return [
    ...toGrid.map((pass) => ({ ...pass, name: 'highlights' })),
    ...shrinkingPasses<S>(grid, surround.level, 'clamp'),
    ...bothAxes<S>(surround, (_, box) => (SURROUND_SIGMA * box.pixelRatio) / 2 ** surround.level),
    { ...onGrid, sample: STAND_OUT, uniforms: { surround: mappingUniform(grid, surround) }, name: 'lights' },
    ...rayPasses.flat(),
    addLightPass(grid),
  ];
}
