/** The power of sRGB's curve, above its straight foot. */
const GAMMA = 2.4;

/**
 * `gained(rgb)`: multiplies the light of sRGB values by the uniform `gain`. `rootOf(gain)` gives the uniform `root`.
 * On the curve's foot that is a product, and above it a product about another origin. Only a value that crosses from
 * one part to the other needs a power, so it takes half the powers of going to linear light and back.
 */
export const LIGHT_GAIN = /* glsl */ `
vec3 gained(vec3 rgb) {
  const float GAMMA = ${GAMMA};
  const vec3 KNEE = vec3(0.04045);
  vec3 onFoot = rgb * gain;
  vec3 onCurve = (rgb + 0.055) * root - 0.055;
  bvec3 rises = greaterThan(vec3(gain), vec3(1));
  vec3 base = mix((onCurve + 0.055) * (1.0 / 1.055), onFoot * (1.0 / 12.92), rises);
  vec3 power = pow(base, mix(vec3(GAMMA), vec3(1.0 / GAMMA), rises));
  vec3 crossing = mix(12.92 * power, 1.055 * power - 0.055, rises);
  vec3 offFoot = mix(onCurve, crossing, lessThanEqual(min(rgb, onCurve), KNEE));
  return mix(offFoot, onFoot, lessThanEqual(max(rgb, onFoot), KNEE));
}
`;

export const rootOf = (gain: number): number => gain ** (1 / GAMMA);
