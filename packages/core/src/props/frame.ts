import type { Frame } from './schema.js';

/** The frame before anything has happened, which is also what the server sees. */
export const RESTING_FRAME: Frame = {
  time: 0,
  delta: 0,
  pointer: [0.5, 0.5],
  hover: false,
  pressed: false,
  focused: false,
  scroll: 0,
  size: [600, 300],
};
