/** `luma(rgb)`: how light an sRGB colour is, by the weights of CSS's `grayscale()`. */
export const LUMA = /* glsl */ `
float luma(vec3 rgb) {
  return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}
`;

/** `toLinear(rgb)` and `toSrgb(rgb)`: the sRGB transfer function, for filters that act on light. */
export const LINEAR_LIGHT = /* glsl */ `
vec3 toLinear(vec3 rgb) {
  return mix(rgb / 12.92, pow((rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, rgb));
}
vec3 toSrgb(vec3 light) {
  light = clamp(light, 0.0, 1.0);
  return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}
`;
