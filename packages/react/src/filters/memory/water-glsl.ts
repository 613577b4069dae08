import { meanAtCorners } from '../../glsl/corners.js';

// The simulation's texture holds the height of each cell in x, in lengths, and its rise for each step in y.

/** Defines `curvatureAround(uv, centre)`, the Laplacian of both, and `stirred(uv)`, the height that the stirs add. */
export const STEP_HELPERS = /* glsl */ `
  // Four bilinear reads a third of a cell out weigh the nine cells so that rings stay round.
  vec2 curvatureAround(vec2 uv, vec2 centre) {
    vec2 corner = 1.0 / (3.0 * resolution);
    return 6.0 * ((${meanAtCorners('previous', 'corner')}).xy - centre);
  }

  // A crater in a few rings: the train of ripples that a drop or a finger leaves.
  float ripples(float r) {
    return -cos(5.0 * r + 0.6 * r * r) * exp(-0.6 * r * r);
  }

  // As shares of the stir's radius.
  const float DROP_HEIGHT = 0.6;
  const float WAKE_HEIGHT = 0.28;

  float stirred(vec2 uv) {
    float height = 0.0;
    for (int i = 0; i < stirCount; i++) {
      // A stir of less than a few cells would only excite the grid.
      float reach = max(radius * forces[i].y, 5.0 * size.x / resolution.x);
      vec2 offset = (uv - paths[i].xy) * size / reach;
      vec2 path = (paths[i].zw - paths[i].xy) * size / reach;
      float travel = length(path);
      float r = length(offset - path * clamp(dot(offset, path) / max(travel * travel, 1e-6), 0.0, 1.0));
      height += forces[i].x * reach * (travel > 0.0 ? WAKE_HEIGHT * min(travel, 1.0) : DROP_HEIGHT) * ripples(r);
    }
    return height;
  }
`;

/** One step of the wave equation. Clamped reads make the sides of the picture reflect. */
export const STEP = /* glsl */ `
  // Damps the shortest waves, which a grid carries badly.
  const float VISCOSITY = 0.004;
  const float HIGHEST = 200.0;
  vec2 water = previous(uv).xy;
  vec2 curvature = curvatureAround(uv, water);
  water.y += courant * courant * curvature.x + VISCOSITY * curvature.y;
  water.x += water.y;
  if (run == 0) water = (startsFlat ? vec2(0.0) : water) + vec2(stirred(uv), 0.0);
  return vec4(clamp(water * damping, -HIGHEST, HIGHEST), 0.0, 0.0);
`;

/** Defines `heightAt(uv)`, between two steps, so that waves glide on a screen of any rate. */
export const SURFACE_HELPERS = /* glsl */ `
  float heightAt(vec2 uv) {
    vec2 water = source(uv).xy;
    return visibility * (water.x - (1.0 - intoStep) * water.y);
  }
`;

/** The slope of the surface in xy, and its curvature in z. */
export const SURFACE = /* glsl */ `
  vec2 cell = size / resolution;
  vec2 across = vec2(1.0 / resolution.x, 0.0);
  vec2 down = vec2(0.0, 1.0 / resolution.y);
  vec2 before = vec2(heightAt(uv - across), heightAt(uv - down));
  vec2 after = vec2(heightAt(uv + across), heightAt(uv + down));
  vec2 bend = (after + before - 2.0 * heightAt(uv)) / (cell * cell);
  return vec4((after - before) / (2.0 * cell), bend.x + bend.y, 0.0);
`;

/** The picture as the floor of a pool, seen from above. Flat water leaves it exactly as it is. */
export const SHADE = /* glsl */ `
  // A ray into water turns by this share of the slope: 1 - 1 / 1.33.
  const float BENDING = 0.25;
  // The slope that mirrors the sun, at the top left, into the eye.
  const vec2 SUN_SLOPE = vec2(0.2, 0.28);
  const vec3 SKY = vec3(0.78, 0.88, 1.0);

  vec3 surface = source(uv).xyz;
  vec2 slope = surface.xy * inversesqrt(1.0 + dot(surface.xy, surface.xy));
  vec4 color = original(uv + BENDING * depth * slope / size);

  // A crest is a lens that gathers light on the floor, and a trough spreads it.
  float focus = -BENDING * depth * surface.z;
  color.rgb *= 1.0 + 0.3 * lighting * focus / (1.0 + abs(focus));

  float towardsSun = dot(slope, normalize(SUN_SLOPE));
  color.rgb *= 1.0 + 0.5 * lighting * min(towardsSun, 0.0);
  vec2 miss = slope - SUN_SLOPE;
  float glint = exp(-110.0 * dot(miss, miss)) * smoothstep(0.0, 0.1, towardsSun);
  float sky = 0.7 * smoothstep(0.0, 0.6, towardsSun);
  color.rgb = mix(color.rgb, SKY * color.a, lighting * sky);
  return vec4(color.rgb + lighting * glint * color.a, color.a);
`;
