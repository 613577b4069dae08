/**
 * `fineNoise(pixel)`: from 0 to 1, and evenly spread over any few neighbouring pixels (the R2 sequence).
 * `debanded(color, uv)`: adds just under half a level of it either way, which hides the steps of an 8-bit gradient and
 * leaves a flat 8-bit colour as it is.
 */
export const DITHER = /* glsl */ `
float fineNoise(vec2 pixel) {
  return fract(dot(floor(pixel), vec2(0.7548777, 0.5698403)));
}
vec4 debanded(vec4 shade, vec2 uv) {
  return shade + (fineNoise(uv * resolution) - 0.5) * (0.96 / 255.0);
}
`;
