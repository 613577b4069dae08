'use client';

import { defineFilter } from '../../define/define-filter.js';
import { LUMINANCE } from '../../glsl/luminance.js';
import { edgeProp } from '../edge-prop.js';

// The map is premultiplied, so where it is transparent nothing moves.
const PUSHES = {
  channels: 'return shade.rg - 0.5 * shade.a;',
  luminance: 'return (luminance(shade.rgb) - 0.5 * shade.a) * vec2(cos(angle), sin(angle));',
};

const WAVES = /* glsl */ `
  const float WAVELENGTH = 120.0;
  vec2 place = uv * size * (2.0 * PI / WAVELENGTH);
  vec4 shade = vec4(0.5 + 0.3 * sin(place.yxy + sin(0.6 * place.xyx)), 1);
`;

/** Shifts each pixel by the colour of a second picture, as SVG's `feDisplacementMap` does. */
export const DisplaceFilter = /* @__PURE__ */ defineFilter({
  name: 'DisplaceFilter',
  props: {
    /** The picture that says where to read. Mid-grey and transparency move nothing. Without one, gentle waves do. */
    map: { type: 'picture' },
    /** The length between what black and white read: each reads half of it away. */
    distance: { type: 'length', default: 30, neutral: 0, range: [-200, 200] },
    /** With `channels`, red reads to the right and green downwards. With `luminance`, light reads along `angle`. */
    mode: { type: 'enum', options: ['channels', 'luminance'], default: 'channels' },
    /** The direction for `luminance`, clockwise from the right. */
    angle: { type: 'angle', default: 0 },
    /** What lies outside the picture. */
    edge: /* @__PURE__ */ edgeProp('clamp'),
  },
  exactAtNeutral: true,
  warp: 'return uv + distance * pushAt(uv) / size;',
  shape: ({ map, mode }) => ({ hasMap: !!map, mode }),
  code: ({ hasMap, mode }) => ({
    helpers: /* glsl */ `
      ${LUMINANCE}
      vec2 pushAt(vec2 uv) {
        ${hasMap ? 'vec4 shade = map(uv);' : WAVES}
        ${PUSHES[mode]}
      }
    `,
  }),
});
