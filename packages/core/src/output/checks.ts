import { toUndulaError } from '../error-of.js';
import { Problem } from '../errors.js';
import type { Stage } from '../page/stage.js';
import { checkPositive } from '../props/check.js';
import type { Size } from './sizes.js';

const MAX_SIDE = 16384;

export function checkQuality(quality: number | undefined): void {
  if (quality === undefined || (quality >= 0 && quality <= 1)) return;
  throw new Problem('invalid-prop', `quality is ${quality}, but must be from 0 to 1`);
}

/** Refuses a side that is of no use on any GPU, before there is one to ask. */
export function checkSide(name: 'width' | 'height', side: number | 'source' | undefined): void {
  if (side === 'source' && name === 'width') return;
  checkPositive(name, side as number);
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

/** Gives what the engine throws the shape of every other error, and leaves the reason of an abort as it is. */
export function rethrow(thrown: unknown): never {
  throw thrown instanceof Problem ? toUndulaError('WebGLCanvas', thrown) : thrown;
}
