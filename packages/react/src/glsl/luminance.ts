/**
 * `luminance(rgb)`: how light a colour is, by the Rec. 709 weights that CSS filters use.
 * `brightest(rgb)`: its largest channel.
 */
export const LUMINANCE = /* glsl */ `
float luminance(vec3 rgb) {
  return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}
float brightest(vec3 rgb) {
  return max(rgb.r, max(rgb.g, rgb.b));
}
`;
