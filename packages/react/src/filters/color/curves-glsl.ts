import { CURVE_ENTRIES } from '../../../../core/src/index.js';

/** `alongCurves(rgb)`: takes each channel through its own curve in the CurvesTexture `curves`. */
export const ALONG_CURVES = /* glsl */ `
vec3 alongCurves(vec3 rgb) {
  const float ENTRIES = float(${CURVE_ENTRIES});
  vec3 at = rgb * (1.0 - 1.0 / ENTRIES) + 0.5 / ENTRIES;
  return vec3(texture(curves, at.rr).r, texture(curves, at.gg).g, texture(curves, at.bb).b);
}
`;
