import { LUMINANCE } from './luminance.js';

/** `exposed(light)`: any amount of light as a premultiplied colour, which nears white and never clips. */
export const EXPOSED = /* glsl */ `
${LUMINANCE}
vec4 exposed(vec3 light) {
  light = 1.0 - exp(-light);
  return vec4(light, brightest(light));
}
`;
