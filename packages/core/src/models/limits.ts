import { Problem } from '../errors.js';

const MEGABYTE = 2 ** 20;
export const MAX_TRIANGLES = 10_000_000;

/** For each thing that is counted, its limit and how an error names that. */
const LIMITS = {
  fileBytes: [256 * MEGABYTE, '256 MB'],
  /** A small compressed file can stand for far more. */
  unpackedBytes: [1024 * MEGABYTE, '1 GB of unpacked geometry'],
  /** Points and lines count as triangles. */
  triangles: [MAX_TRIANGLES, '10 million triangles'],
  parts: [250_000, '250,000 parts'],
  faceCorners: [20_000, '20,000 corners in one concave face'],
} as const;

type Limit = keyof typeof LIMITS;

export function checkLimit(limit: Limit, amount: number): void {
  const [most, name] = LIMITS[limit];
  if (amount > most) throw new Problem('limit-exceeded', `the model is over the limit of ${name}`);
}

/** Returns a function that adds to a running total, and throws once that is over the limit. */
export function tally(limit: Limit): (amount: number) => void {
  let total = 0;
  return (amount) => checkLimit(limit, (total += amount));
}

export const invalid = (reason: string, cause?: unknown): Problem => new Problem('invalid-file', reason, cause);
