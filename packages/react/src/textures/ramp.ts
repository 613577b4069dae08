import { unrolled } from '../glsl/unrolled.js';

export const MAX_RAMP_COLORS = 16;

/** The place of each of `count` colours. As in CSS, none comes before the one ahead, and the rest spread out to 1. */
export function placesOf(count: number, stops: readonly number[] = []): number[] {
  const places: number[] = [];
  for (let index = 0; index < count; index++) {
    const before = places[index - 1] ?? -Infinity;
    const spread = index ? before + (1 - before) / (count - index) : 0;
    places.push(Math.max(stops[index] ?? spread, before));
  }
  return places;
}

/** The uniform that `ramp` needs. */
export const RAMP_UNIFORMS = {
  places: {
    type: `float[${MAX_RAMP_COLORS}]`,
    value: ({ colors, stops }: { colors: readonly number[]; stops?: readonly number[] }) =>
      placesOf(colors.length / 4, stops),
  },
};

/**
 * `ramp(at, blur)`: the premultiplied colour at a place along `count` of the prop `colors`. No change is sharper than
 * `blur`, which smooths a hard stop.
 */
export const ramp = (count: number): string => /* glsl */ `
  float passed(float at, float from, float to, float blur) {
    return clamp((at - 0.5 * (from + to)) / max(to - from, blur) + 0.5, 0.0, 1.0);
  }
  vec4 ramp(float at, float blur) {
    vec4 shade = premultiply(colors[0]);
    ${unrolled(
      count - 1,
      (i) => `shade = mix(shade, premultiply(colors[${i + 1}]), passed(at, places[${i}], places[${i + 1}], blur));`,
    )}
    return shade;
  }
`;
