// The classic picture: a tilted sheet that ripples from its centre, seen from two units away.
import { float } from '../../kits/raw.js';

export const SIDE = 1.5;
export const SEGMENTS = 64;
export const FREQUENCY = 5;
export const TILT_DEGREES = -57.3;
export const FOV_DEGREES = 42.97;
export const DISTANCE = 2;

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

export const amplitude = (phase: number) => 0.02 + 0.04 * phase;

/** The height at the GLSL point `place`, for a wave whose clock stands at 0. */
export const GLSL_HEIGHT = `amplitude * sin(${float(-Math.PI * FREQUENCY)} * length(place))`;

/** Vertex numbers, three for each triangle. Rows run from far to near, so the sheet needs no depth test. */
export function gridIndices(segments: number) {
  return Array.from({ length: segments * segments }, (_, cell) => {
    const corner = cell + Math.floor(cell / segments);
    const below = corner + segments + 1;
    return [corner, below, corner + 1, below, below + 1, corner + 1];
  }).flat();
}
