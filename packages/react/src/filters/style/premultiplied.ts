import type { Rgba } from '../../../../core/src/index.js';

/** A colour as a premultiplied vec4, faded to `opacity`. */
export const premultiplied = ([red, green, blue, alpha]: Rgba, opacity: number): number[] =>
  [red, green, blue, 1].map((channel) => channel * alpha * opacity);
