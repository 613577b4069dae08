import { Problem } from '../errors.js';
import type { Stage } from '../page/stage.js';
import type { Box } from '../plan/step.js';
import { firstSource } from '../tree/tree.js';

export type Size = readonly [width: number, height: number];

const MAX_SIDE = 16384;

export function checkPositive(name: string, value: unknown): void {
  if (value === undefined || (typeof value === 'number' && value > 0 && value < Infinity)) return;
  throw new Problem('invalid-prop', `${name} is ${String(value)}, but must be a number above 0`);
}

/** Refuses a side that is of no use on any GPU, before there is one to ask. */
export function checkSide(name: 'width' | 'height', side: number | 'source' | undefined): void {
  if (side === 'source' && name === 'width') return;
  checkPositive(name, side);
  if ((side as number) > MAX_SIDE) {
    throw new Problem('limit-exceeded', `${name} is ${side}, but the limit for an export is ${MAX_SIDE} pixels a side`);
  }
}

export function checkSize({ screen }: Stage, [width, height]: Size): void {
  const limit = Math.min(MAX_SIDE, screen.gpu?.maxSize ?? MAX_SIDE);
  if (Math.max(width, height) <= limit) return;
  const whose = limit < MAX_SIDE ? "this GPU's limit" : 'the limit for an export';
  throw new Problem(
    'limit-exceeded',
    `the picture would be ${width}×${height}, but ${whose} is ${limit} pixels a side`,
  );
}

export const wholePixels = (side: number): number => Math.max(1, Math.round(side));

/** The pixels of the first source's file, where it has told them. */
export function sourceSize({ root }: Stage): Size | undefined {
  const source = firstSource(root.children);
  // Under `srcSet` an image's natural size is the one that it is laid out at.
  const { width, height } = (source?.shape as { media?: { width?: number; height?: number } })?.media ?? {};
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
