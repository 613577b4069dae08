/** `STRIDE`: odd numbers that spread a lattice's axes over all 32 bits. */
export const STRIDE = 'uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du)';

/**
 * Random numbers, the same on every GPU. They use integers, so they are as good far from the origin as near it.
 * `hash3(vec3)` gives three from 0 to 1 for the whole-numbered cell that a point lies in, and `hash(vec2)` one.
 * Where that is too dear, `scramble(key)` gives 32 random bits for a sum of multiples of `STRIDE`, and
 * `centred(bits)` makes them three numbers from -2^31 to 2^31.
 */
export const HASH = /* glsl */ `
const uvec3 STRIDE = ${STRIDE};
uint scramble(uint key) {
  key = (key ^ key >> 16) * 0x7feb352du;
  return (key ^ key >> 15) * 0x846ca68bu;
}
vec3 centred(uint bits) {
  return vec3(int(bits), int(bits << 10), int(bits << 20));
}
vec3 hash3(vec3 point) {
  uvec3 spread = uvec3(ivec3(floor(point))) * STRIDE;
  return centred(scramble(spread.x + spread.y + spread.z + 0x27d4eb2fu)) / 4294967296.0 + 0.5;
}
float hash(vec2 point) {
  return hash3(vec3(point, 0)).x;
}
`;
