import { TABLE_WIDTH, TEXELS_PER_QUAD } from './table.js';

const ENTRY = /* glsl */ `
vec4 entry(int index) {
  return texelFetch(table, ivec2(index % ${TABLE_WIDTH}, index / ${TABLE_WIDTH}), 0);
}
`;

/** Six vertices make a quad. There are no attributes: all comes from the table that `table.ts` describes. */
export const SHAPE_VERTEX = /* glsl */ `
flat out vec4 toLengths;
flat out vec4 frame;
flat out vec4 plainColor;
flat out vec4 finish;
flat out ivec4 ranges;
${ENTRY}
void main() {
  int quad = int(entry(0).x) + gl_VertexID / 6 * ${TEXELS_PER_QUAD};
  vec4 middle = entry(quad);
  vec4 sides = entry(quad + 1);
  int shape = int(middle.z);
  vec4 details = entry(shape + 3);
  toLengths = entry(shape);
  frame = entry(shape + 1);
  plainColor = entry(shape + 2);
  vec4 edges = entry(quad + 2);
  finish = vec4(details.xy, edges.zw);
  ranges = ivec4(edges.xy, shape + 4, shape + 4 + 2 * int(details.z));

  int corner = gl_VertexID % 6 - gl_VertexID % 6 / 3 * 2;
  vec2 pixel = middle.xy + mat2(sides) * (vec2(corner & 1, corner >> 1) * 2.0 - 1.0);
  gl_Position = place(vec4((pixel / resolution * 2.0 - 1.0) * vec2(1, -1), 0, 1));
}
`;

export const SHAPE_HELPERS = /* glsl */ `
flat in vec4 toLengths;
flat in vec4 frame;
flat in vec4 plainColor;
flat in vec4 finish;
flat in ivec4 ranges;
${ENTRY}

// The share of a pixel that a box covers. Both of two opposite sides count, so a hairline fades as it thins.
float boxCoverage(vec2 point, vec2 halfSides, float radius) {
  vec2 pixelSpan = vec2(length(toLengths.xz), length(toLengths.yw));
  vec2 inside = clamp((halfSides - abs(point)) / pixelSpan + 0.5, 0.0, 1.0);
  vec2 beyond = clamp((-halfSides - abs(point)) / pixelSpan + 0.5, 0.0, 1.0);
  float coverage = (inside.x - beyond.x) * (inside.y - beyond.y);
  vec2 fromCorner = abs(point) - halfSides + radius;
  if (radius <= 0.0 || min(fromCorner.x, fromCorner.y) <= 0.0) return coverage;
  float span = length(normalize(fromCorner) * sign(point) * mat2(toLengths));
  return min(coverage, clamp((radius - length(fromCorner)) / span + 0.5, 0.0, 1.0));
}

// The area of the unit square that lies to the right of an edge, negative where the edge runs upwards.
float areaBeside(vec4 edge) {
  vec2 rows = clamp(edge.yw, 0.0, 1.0);
  if (rows.x == rows.y) return 0.0;
  vec2 ends = edge.x + (rows - edge.y) / (edge.w - edge.y) * (edge.z - edge.x);
  float low = min(ends.x, ends.y);
  float high = max(ends.x, ends.y);
  vec2 within = clamp(vec2(low, high), 0.0, 1.0);
  float meanX = (within.x + within.y) / 2.0;
  if (high - low > 1e-3) meanX = ((within.y - within.x) * meanX + max(high - max(low, 1.0), 0.0)) / (high - low);
  return (rows.y - rows.x) * (1.0 - meanX);
}

// Exact, however concave or thin the polygon is.
float polygonCoverage(vec2 pixel) {
  float area = finish.w > 0.0 ? entry(int(finish.w) + int(pixel.y) - int(finish.z)).x : 0.0;
  for (int i = ranges.x; i < ranges.y; i++) area += areaBeside(entry(i) - floor(pixel).xyxy);
  return min(abs(area), 1.0);
}

// The tangent of half the signed angle from a to b, in whichever of two forms keeps its precision.
float halfTangent(vec2 a, vec2 b) {
  float sine = a.x * b.y - a.y * b.x;
  float cosine = dot(a, b);
  if (cosine > 0.0) return sine / (1.0 + cosine);
  return (1.0 - cosine) / (abs(sine) < 1e-6 ? 1e-6 : sine);
}

// Mean value coordinates: linear along each edge, and smooth inside, where triangles would show their seams.
vec4 blendedColor(vec2 point) {
  vec4 sum = vec4(0);
  float total = 0.0;
  vec2 from = entry(ranges.w - 2).xy - point;
  vec4 fromColor = entry(ranges.w - 1);
  for (int i = ranges.z; i < ranges.w; i += 2) {
    vec2 to = entry(i).xy - point;
    vec4 toColor = entry(i + 1);
    vec2 nearness = 1.0 / max(vec2(length(from), length(to)), 1e-12);
    vec2 weights = halfTangent(from * nearness.x, to * nearness.y) * nearness;
    sum += weights.x * fromColor + weights.y * toColor;
    total += weights.x + weights.y;
    from = to;
    fromColor = toColor;
  }
  return undulaValid(sum / total);
}
`;

/** What any of a batch's shapes needs. Its shader leaves the rest out. */
export interface Needs {
  readonly polygons: boolean;
  readonly blends: boolean;
}

/** `worn` is GLSL for the colour of the child picture at `wornUv`. */
export const shapeFragment = (worn: string, { polygons, blends }: Needs): string => /* glsl */ `
vec2 pixel = uv * resolution;
vec2 point = mat2(toLengths) * (pixel - frame.xy);
vec2 wornUv = point / frame.zw * 0.5 + 0.5;
vec4 picture = ${worn};
float coverage = ${polygons ? 'ranges.x>0?polygonCoverage(pixel):' : ''}boxCoverage(point, frame.zw, finish.x);
vec4 fill = ${blends ? 'ranges.z<ranges.w&&coverage>0.0?blendedColor(point):' : ''}plainColor;
return (picture + fill * (1.0 - picture.a)) * coverage * finish.y;
`;
