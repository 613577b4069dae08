import type { Stage } from '../page/stage.js';
import type { Box } from '../plan/step.js';
import { mediaOf } from '../sources/media-of.js';
import type { SharedImage } from '../sources/shared-image.js';
import { firstSource } from '../tree/tree.js';

export type Size = readonly [width: number, height: number];

export const wholePixels = (side: number): number => Math.max(1, Math.round(side));

/** The pixels of the first source's file, where it has told them. */
export function sourceSize({ root }: Stage): Size | undefined {
  const source = firstSource(root.children);
  // Under `srcSet` an image's natural size is the one that it is laid out at.
  const { width, height } = (source ? mediaOf(source) : {}) as Partial<SharedImage>;
  return source?.values.srcSet && width && height ? [width, height] : source?.naturalSize;
}

/** The size of a picture of the shape of `layout` that is `width` wide. */
export function sizeAtWidth(stage: Stage, layout: Box, width: number | 'source' | undefined): Size {
  const { pixelWidth, pixelHeight } = layout;
  const source = sourceSize(stage);
  const across = wholePixels(width === 'source' ? (source?.[0] ?? pixelWidth) : (width ?? pixelWidth));
  // A canvas that takes its source's shape has it only to the nearest pixel, and an export would magnify the error.
  const hasSourceShape = source && Math.abs((pixelWidth * source[1]) / source[0] - pixelHeight) < 1;
  const ratio = hasSourceShape && across !== pixelWidth ? source[1] / source[0] : pixelHeight / pixelWidth;
  return [across, wholePixels(across * ratio)];
}
