/**
 * `splitSource(uv, shift)`: the input with its red moved by `shift` and its blue moved the other way. A fringe is as
 * opaque as the part that it came from.
 */
export const SPLIT = /* glsl */ `
vec4 splitSource(vec2 uv, vec2 shift) {
  vec4 red = source(uv - shift);
  vec4 green = source(uv);
  vec4 blue = source(uv + shift);
  return vec4(red.r, green.g, blue.b, max(green.a, max(red.a, blue.a)));
}
`;
