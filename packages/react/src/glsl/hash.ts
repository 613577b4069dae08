/**
 * Random numbers from 0 to 1, the same on every GPU, for the whole-numbered cell that a point lies in: `hash(vec2)` and
 * `hash(vec3)` give one, and `hash3(vec3)` three. They use integers, so they are as good far from the origin
 * as near it.
 */
export const HASH = /* glsl */ `
uint scramble(vec3 point) {
  uvec3 spread = uvec3(ivec3(floor(point))) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  uint bits = spread.x + spread.y + spread.z + 0x27d4eb2fu;
  bits = (bits ^ bits >> 16) * 0x7feb352du;
  bits = (bits ^ bits >> 15) * 0x846ca68bu;
  return bits ^ bits >> 16;
}
float hash(vec3 point) {
  return float(int(scramble(point) >> 8)) / 16777216.0;
}
float hash(vec2 point) {
  return hash(vec3(point, 0));
}
vec3 hash3(vec3 point) {
  return vec3(ivec3(uvec3(scramble(point)) >> uvec3(0, 10, 20) & 1023u)) / 1024.0;
}
`;
