import type { EffectPass, Schema } from '../../../../core/src/index.js';
import { meanAtCorners } from '../../glsl/corners.js';
import { LUMINANCE } from '../../glsl/luminance.js';
import { atLevel, mappingUniform, scaleOf, type Grid } from './grid.js';

/** Draws level 1 of a pyramid with what is brighter than the prop `threshold`. Its alpha is its brightest channel. */
export function highlightPass<S extends Schema>(grid: Grid): EffectPass<S, unknown> {
  const half = atLevel(grid, 1);
  return {
    helpers: /* glsl */ `
      ${LUMINANCE}
      vec3 highlight(vec2 uv) {
        vec3 color = source(uv).rgb;
        // Luma alone would leave out red and blue lamps.
        float brightness = mix(luminance(color), brightest(color), 0.5);
        float share = clamp((brightness - threshold) / max(1.0 - threshold, 1e-3), 0.0, 1.0);
        return color * share * share;
      }
    `,
    // Each pixel meets the threshold by itself, or a small light would flicker as it moved.
    sample: /* glsl */ `
      uv = uv * mapping.xy + mapping.zw;
      vec2 corner = 0.5 / (size * pixelRatio);
      vec3 light = ${meanAtCorners('highlight', 'corner')};
      return vec4(light, brightest(light));
    `,
    uniforms: { mapping: mappingUniform(half, atLevel(grid, 0)) },
    scale: scaleOf(half),
    onPixels: true,
    needsPixels: true,
    cost: 4,
  };
}

/** Screens the pass before, which lies on `grid`, over the filter's input. It spills into transparent parts too. */
export function addLightPass<S extends Schema>(grid: Grid): EffectPass<S, unknown> {
  return {
    sample: /* glsl */ `
      vec4 color = original(uv);
      return color + source(uv * mapping.xy + mapping.zw) * (1.0 - color);
    `,
    uniforms: { mapping: mappingUniform(atLevel(grid, 0), grid) },
    originalOnPixels: true,
    cost: 2,
  };
}
