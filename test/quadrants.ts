import { pixelAt, type Pixels } from './pixels.js';

const NAMES = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];

export const UPRIGHT = 'red green blue white';
export const MIRRORED = 'green red white blue';

/** The nearest pure colour at a point from 0 to 1, which is all that lossy video can promise. */
export function colorName(pixels: Pixels, x = 0.5, y = 0.5): string {
  const [red, green, blue, alpha] = pixelAt(pixels, x * pixels.width, y * pixels.height).map((level) => level >> 7);
  return alpha ? NAMES[4 * red + 2 * green + blue] : 'clear';
}

/** The colours of a picture's quarters, in reading order. */
export const quadrantsOf = (pixels?: Pixels): string | undefined =>
  pixels && [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => colorName(pixels, x, y))).join(' ');

/** The index that a frame of frames.mp4 shows. */
export function frameIndexOf(pixels: Pixels): number {
  const bits = Array.from({ length: 8 }, (_, bit) => +(colorName(pixels, (bit + 0.5) / 8) === 'white'));
  return parseInt(bits.join(''), 2);
}
