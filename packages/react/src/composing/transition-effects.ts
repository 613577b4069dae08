import { ON_PIXELS, Problem } from '../../../core/src/index.js';
import { HASH } from '../glsl/hash.js';
import { NOISE } from '../glsl/noise.js';

const CLOUDS = /* glsl */ `
float clouds(vec2 p) {
  return clamp(0.5 + 0.45 * noise(p) + 0.2 * noise(2.1 * p + 7.3) + 0.09 * noise(4.3 * p + 3.1), 0.0, 1.0);
}
`;

const SWEEP = /* glsl */ `
// How far a point has changed, where 0 is the first place to change and 1 the last.
float swept(float place, float softness) {
  softness = max(softness, 1e-3);
  return smoothstep(place, place + softness, progress * (1.0 + softness));
}
vec4 both(vec2 from, vec2 to, float share) {
  return mix(getFromColor(from), getToColor(to), share);
}
vec2 square(vec2 uv) {
  return uv * vec2(ratio, 1);
}
// An angle in degrees as a direction: 0 is to the right, and 90 is down.
vec2 heading(float angle) {
  return vec2(cos(radians(angle)), -sin(radians(angle)));
}
float along(vec2 uv, float angle) {
  vec2 way = square(heading(angle));
  return 0.5 + dot(uv - 0.5, way) / (abs(way.x) + abs(way.y));
}
// The way to a point from a centre that counts from the top left, where the farthest corner is 1 away.
vec2 outwards(vec2 uv, vec2 center) {
  return square(uv - vec2(center.x, 1.0 - center.y)) / length(square(max(center, 1.0 - center)));
}
`;

/** The defaults stand outside the marked GLSL, which loses its comments in the build. */
function effect(uniforms: Record<string, number | [number, number]>, body: string, helpers = ''): string {
  const declarations = Object.entries(uniforms).map(([name, value]) => {
    const type = typeof value === 'number' ? 'float' : 'vec2';
    return `uniform ${type} ${name}; // = ${type}(${value})\n`;
  });
  return `${declarations.join('')}${SWEEP}${helpers}vec4 transition(vec2 uv){${body}}`;
}

/** The kit's own transitions, in the format of gl-transitions. */
const TRANSITION_EFFECTS = {
  fade: () => ON_PIXELS + effect({}, 'return both(uv,uv,progress);'),

  wipe: () => ON_PIXELS + effect({ angle: 20, softness: 0.25 }, 'return both(uv,uv,swept(along(uv,angle),softness));'),

  iris: () =>
    effect(
      { center: [0.5, 0.5], softness: 0.05 },
      /* glsl */ `
      float share = swept(length(outwards(uv, center)), softness);
      return both(mix(uv, vec2(0.5), 0.1 * progress), mix(uv, vec2(0.5), 0.2 * (1.0 - progress)), share);
      `,
    ),

  push: () =>
    effect(
      { angle: 180, parallax: 0.6 },
      /* glsl */ `
      vec2 way = heading(90.0 * round(angle / 90.0));
      float share = step(dot(uv - 0.5, way) + 0.5, progress);
      vec2 travel = way * (1.0 - parallax);
      return both(uv - travel * progress, uv + travel * (1.0 - progress), share);
      `,
    ),

  dissolve: () =>
    ON_PIXELS +
    effect(
      { scale: 4, softness: 0.25 },
      /* glsl */ `
      float place = smoothstep(0.1, 0.9, clouds(square(uv) * scale));
      return both(uv, uv, swept(place, softness));
      `,
      NOISE + CLOUDS,
    ),

  liquid: () =>
    effect(
      { strength: 0.3, scale: 1.6, angle: 20 },
      /* glsl */ `
      vec2 p = square(uv) * scale + 0.6 * progress;
      vec2 flow = 0.5 + 0.5 * vec2(noise(p), noise(p + 17.0));
      float swirl = clouds(p + 1.2 * flow);
      float share = swept(mix(along(uv, angle), swirl, 0.5), 0.45);
      // Each picture is drawn towards a point inside it, so that no edge comes into view.
      vec2 pull = (mix(flow, vec2(swirl, 1.0 - swirl), 0.5) - uv) * strength * 2.0 * swirl;
      return both(uv + pull * share, uv + pull * (1.0 - share), smoothstep(0.2, 0.8, share));
      `,
      NOISE + CLOUDS,
    ),

  ripple: () =>
    effect(
      { center: [0.5, 0.5], strength: 0.03, waves: 3 },
      /* glsl */ `
      vec2 way = outwards(uv, center);
      float share = swept(length(way), 0.7);
      float wave = sin(share * waves * 2.0 * PI) * sin(share * PI);
      uv += way / (length(way) + 0.1) * vec2(1.0 / ratio, 1) * wave * strength;
      return both(uv, uv, share) * vec4(vec3(1.0 + 3.0 * strength * wave), 1);
      `,
    ),

  zoom: () =>
    effect(
      { center: [0.5, 0.5], strength: 0.4 },
      /* glsl */ `
      const float TAPS = 8.0;
      vec2 inwards = vec2(center.x, 1.0 - center.y) - uv;
      float streak = 0.4 * sin(progress * PI);
      float jitter = hash(gl_FragCoord.xy);
      vec4 sum = vec4(0);
      for (float tap = 0.0; tap < TAPS; tap++) {
        vec2 depth = (vec2(progress, 1.0 - progress) + streak * (tap + jitter) / TAPS) * strength;
        sum += both(uv + inwards * depth.x, uv + inwards * depth.y, smoothstep(0.3, 0.7, progress));
      }
      return sum / TAPS;
      `,
      HASH,
    ),
};

/** The name of a built-in transition. */
export type TransitionName = keyof typeof TRANSITION_EFFECTS;

/** A name, GLSL in the format of gl-transitions, or an entry of that package. */
export type TransitionEffect = TransitionName | (string & {}) | { readonly glsl: string };

export function sourceOf(effect: TransitionEffect): string {
  const text = typeof effect === 'string' ? effect : effect?.glsl;
  if (Object.hasOwn(TRANSITION_EFFECTS, text)) return TRANSITION_EFFECTS[text as TransitionName]();
  if (/\btransition\s*\(/.test(text)) return text;
  const expected = `one of ${Object.keys(TRANSITION_EFFECTS).join(', ')}, or GLSL that defines transition()`;
  throw new Problem('invalid-prop', `effect is ${String(text ?? effect).slice(0, 40)}, but must be ${expected}`);
}
