import { LUMINANCE } from '../../glsl/luminance.js';

/**
 * `twoTone(color, share)`: paints a pixel `share` of the way from the prop `shadows` to `highlights`, by `amount`.
 * The tones mix premultiplied, so a transparent one leaves no trace of its colour. It brings `luminance` along.
 */
export const TWO_TONE = /* glsl */ `
${LUMINANCE}
vec4 twoTone(vec4 color, float share) {
  vec4 tone = mix(premultiply(shadows), premultiply(highlights), share);
  tone = unpremultiply(mix(vec4(color.rgb, 1.0), tone, amount));
  return vec4(tone.rgb, tone.a * color.a);
}
`;
