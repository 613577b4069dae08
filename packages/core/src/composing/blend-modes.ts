const FORMULAS = {
  multiply: 'b * s',
  screen: 'screen(b, s)',
  overlay: 'hardLight(s, b)',
  darken: 'min(b, s)',
  lighten: 'max(b, s)',
  'color-dodge': 'dodge(b, s)',
  'color-burn': '1.0 - dodge(1.0 - b, 1.0 - s)',
  'hard-light': 'hardLight(b, s)',
  'soft-light': 'softLight(b, s)',
  difference: 'abs(b - s)',
  exclusion: 'b + s - 2.0 * b * s',
  hue: 'withLuma(withSpread(s, spread(b)), luma(b))',
  saturation: 'withLuma(withSpread(b, spread(s)), luma(b))',
  color: 'withLuma(s, luma(b))',
  luminosity: 'withLuma(b, luma(s))',
};

/** A value of CSS's `mix-blend-mode`. */
export type BlendMode = 'normal' | 'plus-lighter' | 'plus-darker' | keyof typeof FORMULAS;

export const BLEND_MODES = /* @__PURE__ */ (() =>
  ['normal', 'plus-lighter', 'plus-darker', ...Object.keys(FORMULAS)] as readonly BlendMode[])();

function compositeBody(mode: Exclude<BlendMode, 'normal'>): string {
  if (mode === 'plus-lighter') return 'return b+s;';
  if (mode === 'plus-darker') return 'return b+s-max(b.a+s.a-1.0,0.0);';
  // The alphas cancel out of a product, so the commonest mode needs no division.
  const overlap =
    mode === 'multiply' ? 'blended(b.rgb,s.rgb)' : 'b.a*s.a*blended(unpremultiply(b).rgb,unpremultiply(s).rgb)';
  return `return b*(1.0-s.a)+s*(1.0-b.a)+vec4(${overlap},b.a*s.a);`;
}

/**
 * Defines `composite(below, above)` on premultiplied colours, by the formulas of W3C's Compositing and Blending.
 * `b` is the colour of the backdrop, and `s` that of the source. A shader holds one mode, and pays for no other.
 */
export const blendGlsl = (mode: Exclude<BlendMode, 'normal'>): string => /* glsl */ `
const float TINY = 1e-5;
vec3 screen(vec3 b, vec3 s) {
  return b + s - b * s;
}
vec3 hardLight(vec3 b, vec3 s) {
  return mix(2.0 * b * s, screen(b, 2.0 * s - 1.0), step(0.5, s));
}
vec3 dodge(vec3 b, vec3 s) {
  return step(TINY, b) * min(b / max(1.0 - s, TINY), 1.0);
}
vec3 softLight(vec3 b, vec3 s) {
  vec3 lifted = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), step(0.25, b));
  return b + (2.0 * s - 1.0) * mix(b * (1.0 - b), lifted - b, step(0.5, s));
}
float luma(vec3 c) {
  return dot(c, vec3(0.3, 0.59, 0.11));
}
float lowest(vec3 c) {
  return min(c.r, min(c.g, c.b));
}
float spread(vec3 c) {
  return -lowest(-c) - lowest(c);
}
vec3 withSpread(vec3 c, float wanted) {
  return spread(c) > TINY ? (c - lowest(c)) * wanted / spread(c) : vec3(0);
}
vec3 withLuma(vec3 c, float wanted) {
  vec3 chroma = c - luma(c);
  float room = min(wanted / max(-lowest(chroma), TINY), (1.0 - wanted) / max(-lowest(-chroma), TINY));
  return wanted + chroma * min(room, 1.0);
}
vec3 blended(vec3 b, vec3 s) {
  return ${FORMULAS[mode as keyof typeof FORMULAS] ?? 's'};
}
vec4 composite(vec4 b, vec4 s) {
  ${compositeBody(mode)}
}
`;
