import type { Box } from '../plan/step.js';
import type { Presence } from './presence.js';

const MAX_DEFAULT_RATIO = 2;
/** Browsers quietly shrink a drawing buffer that is larger. */
const MAX_PIXELS = 5760 * 5760;

/** A box of whole pixels, in which a length is `pixelRatio` pixels. */
export function boxOfPixels(pixelWidth: number, pixelHeight: number, pixelRatio: number): Box {
  return { width: pixelWidth / pixelRatio, height: pixelHeight / pixelRatio, pixelWidth, pixelHeight, pixelRatio };
}

/** The size to draw a canvas at. */
export function boxOnScreen(
  presence: Presence,
  devicePixelRatio: number,
  maxSize: number,
  dpr?: number,
  designWidth?: number,
): Box {
  const { width, height, devicePixels } = presence;
  const wanted = dpr || Math.min(devicePixelRatio, MAX_DEFAULT_RATIO);
  const ratio = Math.min(wanted, maxSize / width, maxSize / height, Math.sqrt(MAX_PIXELS / (width * height)));

  // The browser's own count allows for where the box falls on the pixel grid. It is of no use at another ratio.
  const pixels = (length: number, exact = NaN) =>
    Math.abs(exact - length * ratio) < 1 ? exact : length && Math.max(1, Math.round(length * ratio));
  const pixelWidth = pixels(width, devicePixels?.inlineSize);
  return boxOfPixels(
    pixelWidth,
    pixels(height, devicePixels?.blockSize),
    (designWidth && pixelWidth / designWidth) || ratio,
  );
}
