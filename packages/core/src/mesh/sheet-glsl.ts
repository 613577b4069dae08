import type { SheetView } from './sheet-view.js';

/** `displace` is the body of a function from a point of the flat sheet, `position` at `uv`, to where it is drawn. */
export const surfaceGlsl = ({ displace = '', helpers = '' }): string => /* glsl */ `
  ${helpers}
  vec3 displaced(vec3 position, vec2 uv) {
    #line 1
    ${displace}
  }

  vec3 surfaceAt(vec2 uv) {
    return displaced(vec3((uv - 0.5) * vec2(sheetSize.x, -sheetSize.y), 0.0), uv);
  }

  vec3 slopeAt(vec3 position, vec2 uv, vec2 direction) {
    return (surfaceAt(uv + direction / 1024.0) - position) * 1024.0;
  }
`;

export const sheetVertex = (
  surface: string,
  { vertexHelpers = '', moveCorner = '', project }: SheetView,
): string => /* glsl */ `
  ${surface}
  out vec2 sheetUv;
  out vec3 normal;
  ${vertexHelpers}

  void main() {
    int side = int(segments) + 1;
    vec2 corner = vec2(gl_VertexID % side, gl_VertexID / side);
    ${moveCorner}
    vec2 uv = corner / segments;
    vec2 outwards = step(segments, corner) - step(corner, vec2(0));
    vec3 position = surfaceAt(uv);
    vec3 towardsU = slopeAt(position, uv, vec2(1, 0));
    vec3 towardsV = slopeAt(position, uv, vec2(0, 1));
    normal = normalize(cross(towardsV, towardsU));
    ${project}
  }
`;

export const SHEET_VARYINGS = /* glsl */ `
  in vec2 sheetUv;
  in vec3 normal;
`;

const AMBIENT = 0.2;
const SHININESS = 60;
const GLOSS = 0.22;

/** Light is reckoned against that on the flat sheet, so that a sheet at rest shows its picture as it is. */
export const LIGHT = /* glsl */ `
  const vec3 light = vec3(-0.45, 0.6, 0.66);
  const vec3 halfway = normalize(light + vec3(0, 0, 1));
  vec3 facing = normalize(normal);
  float diffuse = (${AMBIENT} + max(dot(facing, light), 0.0)) / (${AMBIENT} + light.z);
  float glint = max(pow(max(dot(facing, halfway), 0.0), ${SHININESS}.) - pow(halfway.z, ${SHININESS}.), 0.0);
  // The colour is sRGB, in which a share of linear light is about its square root.
  color.rgb *= sqrt(mix(1.0, diffuse, lighting));
  color.rgb += (color.a - color.rgb) * glint * ${GLOSS} * lighting;
`;
