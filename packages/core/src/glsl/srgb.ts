/** `toLinear(rgb)` and `toSrgb(rgb)`: between sRGB values and amounts of light. */
export const SRGB = /* glsl */ `
vec3 toLinear(vec3 rgb) {
  return mix(pow((rgb + 0.055) / 1.055, vec3(2.4)), rgb / 12.92, lessThanEqual(rgb, vec3(0.04045)));
}
vec3 toSrgb(vec3 light) {
  return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, light * 12.92, lessThanEqual(light, vec3(0.0031308)));
}
`;
