/**
 * `stirred(point, strength, rise)`: folds the plane into eddies that travel `rise` units a second along +y. Each wave
 * shears it without changing any area, as a flowing gas does. It needs MOTION.
 * `upwind(point, lean)`: where in an upright plume a point of one that bends by `lean` radians lies.
 */
export const EDDIES = /* glsl */ `
vec2 upwind(vec2 point, float lean) {
  return vec2(point.x - tan(lean) * point.y * (0.5 + 0.5 * point.y), point.y);
}
vec2 sheared(vec2 point, vec2 wave, float strength, float rise, float churn) {
  float push = sin(dot(point, wave) + 9.0 * churn - phase(rise * (wave.y + churn)));
  return point + vec2(wave.y, -wave.x) * (strength * push / dot(wave, wave));
}
vec2 stirred(vec2 point, float strength, float rise) {
  point = sheared(point, vec2(1.3, 3.1), strength, rise, 0.7);
  point = sheared(point, vec2(-4.3, 2.9), strength, rise, -0.9);
  point = sheared(point, vec2(5.9, 5.3), strength, rise, 1.3);
  point = sheared(point, vec2(-3.7, 11.3), strength, rise, 2.1);
  point = sheared(point, vec2(16.1, 6.7), strength, rise, -1.7);
  return sheared(point, vec2(-19.3, 18.1), strength, rise, 2.9);
}
`;
