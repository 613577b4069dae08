import { STRIDE } from './hash.js';

/**
 * `noise(vec2)` and `noise(vec3)`: smooth gradient noise from about -1 to 1, with one feature to a unit. It repeats
 * every 256 units, so an offset may wrap there.
 */
export const NOISE = /* glsl */ `
const uvec3 LATTICE_STRIDE = ${STRIDE};
// The four corners of one face of a cell are worked out together.
float noiseFace(ivec2 cell, uint layer, vec3 within) {
  uvec4 sides = uvec4(ivec4(cell, cell + 1) & 255) * LATTICE_STRIDE.xyxy;
  uvec4 bits = sides.xzxz ^ sides.yyww ^ layer;
  // The top bits of a product depend on all the others, and three products make a gradient.
  vec4 heights = vec4(ivec4(bits * 0x846ca68bu)) * (within.x - vec4(0, 1, 0, 1))
    + vec4(ivec4(bits * 0x7feb352du)) * (within.y - vec4(0, 0, 1, 1))
    + vec4(ivec4(bits * 0x27d4eb2fu)) * within.z;
  vec2 blend = within.xy * within.xy * within.xy * (within.xy * (within.xy * 6.0 - 15.0) + 10.0);
  vec2 edges = mix(heights.xz, heights.yw, blend.x);
  return (1.7 / 2147483648.0) * mix(edges.x, edges.y, blend.y);
}
float noise(vec2 point) {
  vec2 cell = floor(point);
  return noiseFace(ivec2(cell), LATTICE_STRIDE.z, vec3(point - cell, 0.3));
}
float noise(vec3 point) {
  ivec3 cell = ivec3(floor(point));
  vec3 within = point - vec3(cell);
  uvec2 layers = uvec2(cell.z + ivec2(0, 1) & 255) * LATTICE_STRIDE.z;
  float below = noiseFace(cell.xy, layers.x, within);
  float above = noiseFace(cell.xy, layers.y, within - vec3(0, 0, 1));
  return mix(below, above, smoothstep(0.0, 1.0, within.z));
}
`;
