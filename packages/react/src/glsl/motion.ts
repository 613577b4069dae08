import { WRAP_SECONDS } from '../../../core/src/index.js';

/**
 * Motion that never jumps. `time` wraps to stay precise, so each rate is rounded to a whole number of rounds in a wrap.
 * `phase(radiansPerSecond)` is for `sin`, and `drift(unitsPerSecond)` is an offset for `noise`, in steps of 0.036.
 */
export const MOTION = /* glsl */ `
float cycle(float rate, float period) {
  const float WRAP = float(${WRAP_SECONDS});
  return period * fract(time * (1.0 / WRAP) * round(rate * (WRAP / period)));
}
float phase(float rate) {
  return cycle(rate, 2.0 * PI);
}
float drift(float rate) {
  return cycle(rate, 256.0);
}
`;
