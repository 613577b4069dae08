export interface SheetShape {
  /** It covers its box, so it has no outline. */
  readonly covers: boolean;
  readonly lit: boolean;
  readonly wireframe: boolean;
}

/** A border vertex that sinks would uncover the edge of the box, so the sheet reaches out by as much. */
const REACH_THE_EDGE = /* glsl */ `
  vec2 reach = outwards * 0.5 * max(-position.z / eye.z, 0.0);
  position.xy += reach * vec2(sheetSize.x, -sheetSize.y);
  sheetUv = uv + reach;
`;

/** Gives the outline a pixel of room to fade in, and finds the crests, which are outlines too. */
const PREPARE_OUTLINE = /* glsl */ `
  vec4 clip = matrix * vec4(position, 1.0);
  vec2 alongU = pixelsAlong(clip, towardsU);
  vec2 alongV = pixelsAlong(clip, towardsV);
  float area = abs(alongU.x * alongV.y - alongU.y * alongV.x);
  vec2 reach = outwards * min(vec2(length(alongV), length(alongU)) / max(area, 1e-6), 0.5 * cell);
  position += reach.x * towardsU + reach.y * towardsV;
  sheetUv = uv + reach;

  // A crest may fade only where the sheet goes on to turn its back, or holes would open in shallow folds.
  vec3 toEye = normalize(eye - position);
  vec2 away = -toEye.xy / max(length(toEye.xy), 1e-6);
  vec2 stride = away * cell * min(sheetSize.x, sheetSize.y) / vec2(sheetSize.x, -sheetSize.y);
  vec3 beyond = surfaceAt(uv + 2.0 * stride) - surfaceAt(uv + stride);
  float facingBeyond = sign(eye.z) * (toEye.z + beyond.z / length(beyond.xy) * length(toEye.xy));
  crest = vec2(dot(normal, toEye), smoothstep(0.03, 0.1, -facingBeyond));
`;

/** `displace` is the body of a function from a point of the flat sheet, `position` at `uv`, to where it is drawn. */
export const sheetVertex = (displace: string, { covers }: SheetShape): string => /* glsl */ `
  vec3 displaced(vec3 position, vec2 uv) {${displace}}
  out vec2 sheetUv;
  out vec3 normal;
  out vec2 crest;

  vec3 surfaceAt(vec2 uv) {
    return displaced(vec3((uv - 0.5) * vec2(sheetSize.x, -sheetSize.y), 0.0), uv);
  }

  vec2 pixelsAlong(vec4 clip, vec3 direction) {
    vec4 change = matrix * vec4(direction, 0.0);
    return 0.5 * resolution * (change.xy - clip.xy * change.w / clip.w) / clip.w;
  }

  void main() {
    int side = int(segments) + 1;
    vec2 corner = vec2(gl_VertexID % side, gl_VertexID / side);
    vec2 uv = corner / segments;
    vec2 outwards = step(segments, corner) - step(corner, vec2(0.0));
    float cell = 1.0 / segments;

    const float NUDGE = 1.0 / 512.0;
    vec3 position = surfaceAt(uv);
    vec3 towardsU = (surfaceAt(uv + vec2(NUDGE, 0.0)) - surfaceAt(uv - vec2(NUDGE, 0.0))) / (2.0 * NUDGE);
    vec3 towardsV = (surfaceAt(uv + vec2(0.0, NUDGE)) - surfaceAt(uv - vec2(0.0, NUDGE))) / (2.0 * NUDGE);
    normal = normalize(cross(towardsV, towardsU));
    ${covers ? REACH_THE_EDGE : PREPARE_OUTLINE}
    gl_Position = place(matrix * vec4(position, 1.0));
  }
`;

export const SHEET_VARYINGS = /* glsl */ `
  in vec2 sheetUv;
  in vec3 normal;
  in vec2 crest;
`;

/** Beyond its border the picture is mirrored. At rest the exact point of the pixel is better than an interpolated one. */
const READ_COVERING = /* glsl */ `
  vec4 color = source(isFlat ? uv : 1.0 - abs(1.0 - abs(sheetUv)));
`;

const READ_WITH_OUTLINE = /* glsl */ `
  vec2 acrossX = dFdx(sheetUv);
  vec2 acrossY = dFdy(sheetUv);
  float coverage = undulaCoverage(sheetUv, inversesqrt(acrossX * acrossX + acrossY * acrossY + 1e-20));
  coverage *= mix(1.0, min(0.75 * abs(crest.x) / (fwidth(crest.x) + 1e-9), 1.0), crest.y);
  vec4 color = source(sheetUv) * coverage;
`;

/** Light is reckoned against that on the flat sheet, so that a sheet at rest shows its picture as it is. */
const LIGHT = /* glsl */ `
  const vec3 TO_LIGHT = normalize(vec3(-0.45, 0.6, 0.66));
  const vec3 HALFWAY = normalize(TO_LIGHT + vec3(0.0, 0.0, 1.0));
  const float AMBIENT = 0.2;
  const float SHININESS = 60.0;
  const float GLOSS = 0.22;
  vec3 unitNormal = normalize(normal);
  float diffuse = (AMBIENT + max(dot(unitNormal, TO_LIGHT), 0.0)) / (AMBIENT + TO_LIGHT.z);
  float glint = max(pow(max(dot(unitNormal, HALFWAY), 0.0), SHININESS) - pow(HALFWAY.z, SHININESS), 0.0);
  // The colour is sRGB, in which a share of linear light is about its square root.
  color.rgb *= sqrt(mix(1.0, diffuse, lighting));
  color.rgb += (color.a - color.rgb) * glint * GLOSS * lighting;
`;

const WIRES = /* glsl */ `
  vec3 lines = vec3(sheetUv, sheetUv.x + sheetUv.y) * segments;
  vec3 linesX = dFdx(lines);
  vec3 linesY = dFdy(lines);
  vec3 pixels = abs(fract(lines + 0.5) - 0.5) * inversesqrt(linesX * linesX + linesY * linesY + 1e-20);
  color *= clamp(0.5 * pixelRatio + 0.5 - min(min(pixels.x, pixels.y), pixels.z), 0.0, 1.0);
`;

export const sheetFragment = ({ covers, lit, wireframe }: SheetShape): string =>
  `${covers ? READ_COVERING : READ_WITH_OUTLINE}${lit ? LIGHT : ''}${wireframe ? WIRES : ''}return color;`;
