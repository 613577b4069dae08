'use client';

import { CROSS_ORIGIN_PROP, LutLoader, parseLutSource } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { ALONG_CURVES } from './curves-glsl.js';

/** Each defines `interpolate(place)`, where `place` counts the entries of `grid` along each axis. */
const INTERPOLATIONS = {
  trilinear: /* glsl */ `
    vec3 interpolate(vec3 place) {
      return texture(grid, (place + 0.5) / side).rgb;
    }
  `,
  tetrahedral: /* glsl */ `
    vec3 entry(vec3 corner) {
      return texelFetch(grid, ivec3(corner), 0).rgb;
    }
    // Walks from the cell's darkest corner to its lightest, first along the axis that the colour is furthest on.
    vec3 interpolate(vec3 place) {
      place = clamp(place, 0.0, side - 1.0);
      vec3 corner = min(floor(place), side - 2.0);
      vec3 share = place - corner;
      float most = max(share.r, max(share.g, share.b));
      float least = min(share.r, min(share.g, share.b));
      float middle = share.r + share.g + share.b - most - least;
      return entry(corner) * (1.0 - most)
        + entry(corner + step(most, share)) * (most - middle)
        + entry(corner + 1.0 - step(share, vec3(least))) * (middle - least)
        + entry(corner + 1.0) * least;
    }
  `,
};

/** Grades the picture by a lookup table in a .cube file: 1D, 3D, or 3D behind a 1D shaper. */
export const LutFilter = /* @__PURE__ */ defineFilter({
  name: 'LutFilter',
  props: {
    /** The URL or File of a .cube, of size 129 at most (1D: 65536). Without one the picture is left alone. */
    src: { type: 'data', parse: parseLutSource },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
    /** How a 3D table is read between its entries. `tetrahedral` keeps greys truer, for four reads in place of one. */
    interpolation: { type: 'enum', options: ['trilinear', 'tetrahedral'], default: 'trilinear' },
    /** Whether a request to another origin carries cookies. */
    crossOrigin: CROSS_ORIGIN_PROP,
  },
  setup: (context) => new LutLoader(context),
  neutral: ({ amount }, { state }) => !amount || !state.lut,
  shape: ({ interpolation }, { state }) => ({ lut: state.lut, interpolation }),
  code({ lut, interpolation }) {
    const { curves, grid } = lut ?? {};
    const shaped = curves ? 'alongCurves(rgb)' : 'rgb';
    return {
      helpers: /* glsl */ `
        ${curves ? ALONG_CURVES : ''}
        ${grid ? INTERPOLATIONS[interpolation] : ''}
        vec3 lookUp(vec3 rgb) {
          return clamp(${grid ? `interpolate(${shaped} * scale + offset)` : shaped}, 0.0, 1.0);
        }
      `,
      uniforms: {
        ...(curves && { curves: { type: 'sampler2D', media: () => curves } }),
        ...(grid && {
          grid: { type: 'sampler3D', media: () => grid.texture },
          side: { type: 'float', value: () => grid.size },
          scale: { type: 'vec3', value: () => grid.scale },
          offset: { type: 'vec3', value: () => grid.offset },
        }),
      },
    };
  },
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(mix(color.rgb, lookUp(color.rgb), amount), color.a);`,
});
