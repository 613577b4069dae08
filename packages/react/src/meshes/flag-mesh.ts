'use client';

import { defineMesh } from './define-mesh.js';

/** A cloth that wears its children's picture and waves. Its left edge stays on the pole. */
export const FlagMesh = /* @__PURE__ */ defineMesh({
  name: 'FlagMesh',
  props: {
    /** `[width, height]` in scene units. */
    size: { type: 'point', default: [1.6, 1] },
    /** How deep the folds are at the free end, in scene units. */
    amplitude: { type: 'number', default: 0.12, range: [0, 0.3], step: 0.005 },
    /** The waves along its width. */
    waves: { type: 'number', default: 1.8, range: [0, 6], step: 0.1 },
    /** Radians of phase for each second. A change never makes it jump. */
    speed: { type: 'number', default: 4, range: [0, 12], step: 0.1, clock: true },
    /** How far the free end hangs, as a share of its height. */
    droop: { type: 'number', default: 0.07, range: [0, 0.4] },
    /** How much the light shades it, from 0 for not at all to 1. */
    lighting: { type: 'number', default: 1, min: 0, max: 1 },
  },
  displace: /* glsl */ `
    // Folds run down from the top of the pole, and two finer trains keep them from repeating.
    float along = 2.0 * PI * waves * (uv.x + 0.28 * uv.y);
    float swell = along - time;
    float flutter = 1.9 * along - 5.0 * uv.y - 1.7 * time;
    float fold = sin(swell) + 0.3 * sin(flutter) * uv.x + 0.35 * sin(0.45 * along + 2.0 * uv.y - 0.6 * time);
    float freedom = amplitude * uv.x * (2.0 - uv.x);
    // Cloth does not stretch, so it draws in where it folds.
    position.x -= freedom * (0.6 * uv.x + 0.08 * sin(2.0 * swell));
    position.y -= droop * sheetSize.y * uv.x * uv.x + 0.16 * freedom * cos(swell);
    return vec3(position.xy, 0.8 * freedom * fold);
  `,
  reach: ({ amplitude }) => amplitude,
  animated: ({ amplitude }) => !!amplitude,
});
