import { clamp } from '../props/check.js';

/** Whole rows of pixels, with the parts of a polygon's edges that cross them: x and y of each end. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
  left: number;
  right: number;
  readonly edges: number[];
}

/**
 * Cuts a polygon, given as x and y in pixels, into bands, so that a pixel looks only at the edges near its row.
 * Bands are as low as they can be with about three pieces for each edge, which keeps the work linear in the corners.
 */
export function bandsOf(corners: readonly number[], rowCount: number): Band[] {
  const xOf = (i: number) => corners[i % corners.length] as number;
  const yOf = (i: number) => xOf(i + 1);
  const rowOf = (i: number) => clamp(yOf(i), 0, rowCount);
  let first = rowCount;
  let last = 0;
  let travel = 0;
  for (let i = 0; i < corners.length; i += 2) {
    first = Math.min(first, Math.floor(rowOf(i)));
    last = Math.max(last, Math.ceil(rowOf(i)));
    travel += Math.abs(rowOf(i + 2) - rowOf(i));
  }
  const height = Math.ceil(travel / corners.length);
  const bands: Band[] = [];
  for (let top = first; height && top < last; top += height) {
    bands.push({ top, bottom: Math.min(top + height, last), left: Infinity, right: -Infinity, edges: [] });
  }

  for (let i = 0; i < corners.length; i += 2) {
    if (rowOf(i) === rowOf(i + 2)) continue;
    const slope = (xOf(i + 2) - xOf(i)) / (yOf(i + 2) - yOf(i));
    const lowest = Math.max(rowOf(i), rowOf(i + 2));
    let index = Math.floor((Math.min(rowOf(i), rowOf(i + 2)) - first) / height);
    for (let band; (band = bands[index++]) && band.top < lowest;) {
      const fromY = clamp(yOf(i), band.top, band.bottom);
      const toY = clamp(yOf(i + 2), band.top, band.bottom);
      const fromX = xOf(i) + (fromY - yOf(i)) * slope;
      const toX = xOf(i) + (toY - yOf(i)) * slope;
      band.edges.push(fromX, fromY, toX, toY);
      band.left = Math.min(band.left, Math.floor(fromX), Math.floor(toX));
      band.right = Math.max(band.right, Math.ceil(fromX), Math.ceil(toX));
    }
  }
  return bands;
}
