/**
 * Motion that never jumps. `time` wraps to stay precise, so each rate is rounded to a whole number of rounds in a wrap.
 * `phase(radiansPerSecond)` is for `sin`, and `drift(unitsPerSecond)` is an offset for `noise`, in steps of 0.036.
 */
export const MOTION = /* glsl */ `
const float TIME_WRAP = 7100.0;
float cycle(float rate, float period) {
  return period * fract(time / TIME_WRAP * round(rate * TIME_WRAP / period));
}
float phase(float rate) {
  return cycle(rate, 2.0 * PI);
}
float drift(float rate) {
  return cycle(rate, 256.0);
}
`;
