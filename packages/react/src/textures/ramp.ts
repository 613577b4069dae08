import { premultiplied } from '../glsl/premultiplied.js';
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

interface RampProps {
  readonly colors: readonly number[];
  readonly stops?: readonly number[];
}

/** Stands for the steepness of a hard stop. */
const SHEER = 1e6;

/** The first colour, and then how each differs from the one before, all premultiplied. */
function changesOf({ colors }: RampProps): number[] {
  const shades = colors.flatMap((_, at) => (at % 4 ? [] : premultiplied(colors.slice(at, at + 4))));
  return shades.map((channel, at) => channel - (shades[at - 4] ?? 0));
}

/** The middle and the steepness of the change to each colour. */
function slopesOf({ colors, stops }: RampProps): number[] {
  return placesOf(colors.length / 4, stops).flatMap((to, index, places) => {
    const from = places[index - 1] ?? to;
    return [(from + to) / 2, Math.min(1 / (to - from), SHEER)];
  });
}

/** The uniform `changes`, which `ramp` needs, and `slopes`, which it needs too if it has stops. */
export const RAMP_CHANGES = { type: `vec4[${MAX_RAMP_COLORS}]`, value: changesOf };
export const RAMP_SLOPES = { type: `vec2[${MAX_RAMP_COLORS}]`, value: slopesOf };

const shareAtStop = (index: number) => `(at - slopes[${index}].x) * min(slopes[${index}].y, steepest) + 0.5`;

/**
 * `ramp(at, steepest)`: the premultiplied colour at a place along `count` of the prop `colors`, evenly spaced unless
 * it `hasStops`. No change between stops takes less than 1 / `steepest` of the way, which smooths a hard one.
 * `ramp(at)` has no such limit.
 */
export function ramp(count: number, hasStops = false): string {
  const shareOf = (index: number) => (hasStops ? shareAtStop(index) : `at * ${count - 1}.0 - ${index - 1}.0`);
  return /* glsl */ `
    vec4 ramp(float at, float steepest) {
      return changes[0] ${unrolled(count - 1, (i) => `+ changes[${i + 1}] * clamp(${shareOf(i + 1)}, 0.0, 1.0)`)};
    }
    vec4 ramp(float at) {
      return ramp(at, float(${SHEER}));
    }
  `;
}
