'use client';

import { defineTexture } from '../define/define-texture.js';

/** One flat colour. */
export const ColorTexture = /* @__PURE__ */ defineTexture({
  name: 'ColorTexture',
  props: {
    /** Any CSS colour. */
    color: { type: 'color', default: '#5b4bdb' },
  },
  standIn: ({ color }) => color,
  color: 'return color;',
  cost: 0,
});
