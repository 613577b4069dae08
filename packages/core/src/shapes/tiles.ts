import { clamp } from '../props/check.js';
import type { Band } from './bands.js';

/** A band, or some columns of one. */
export interface Tile extends Band {
  /** For each row, the signed height of the edges that lie further left, which is all that they add to its pixels. */
  readonly carried?: readonly number[];
}

/** Fewer edges than this are not worth a tile of their own. */
const EDGES_PER_TILE = 16;
const NARROWEST = 4;

/** Deals the parts of a band's edges to `count` columns, after a first list for what lies left of them all. */
function dealEdges({ edges }: Band, left: number, width: number, count: number): number[][] {
  const lists = Array.from({ length: count + 1 }, (): number[] => []);
  const listOf = (x: number) => clamp(Math.floor((x - left) / width) + 1, 0, count + 1);
  for (let i = 0; i < edges.length; i += 4) {
    const [fromX, fromY, toX, toY] = edges.slice(i, i + 4) as [number, number, number, number];
    const yAt = (x: number) => fromY + ((x - fromX) / (toX - fromX)) * (toY - fromY);
    const last = Math.min(listOf(Math.max(fromX, toX)), count);
    for (let index = listOf(Math.min(fromX, toX)); index <= last; index++) {
      const [least, most] = [index ? left + (index - 1) * width : -Infinity, left + index * width];
      const [startX, endX] = [clamp(fromX, least, most), clamp(toX, least, most)];
      const [startY, endY] = fromX === toX ? [fromY, toY] : [yAt(startX), yAt(endX)];
      if (startY !== endY) lists[index]?.push(startX, startY, endX, endY);
    }
  }
  return lists;
}

/**
 * The part of a band that lies in the picture, cut into columns if it has many edges. Each pixel of a waveform would
 * otherwise look at a share of all its corners. As with bands, an edge is cut into about three pieces at most.
 */
export function tilesOf(band: Band, columnCount: number): Tile[] {
  const { top, bottom, edges } = band;
  const [left, right] = [clamp(band.left, 0, columnCount), clamp(band.right, 0, columnCount)];
  const edgeCount = edges.length / 4;
  if (left >= right) return [];
  if (edgeCount < 2 * EDGES_PER_TILE) return [{ top, bottom, left, right, edges }];

  const xOf = (i: number) => clamp(edges[i] as number, left, right);
  let travel = 0;
  for (let i = 0; i < edges.length; i += 4) travel += Math.abs(xOf(i + 2) - xOf(i));
  const width = Math.ceil(Math.max(NARROWEST, travel / 2 / edgeCount, ((right - left) * EDGES_PER_TILE) / edgeCount));
  const lists = dealEdges(band, left, width, Math.ceil((right - left) / width));

  // How much more each row carries than the one above it, so that an edge costs the same however tall it is.
  const rises = new Float64Array(bottom - top + 2);
  return lists.slice(1).map((own, index) => {
    const before = lists[index] as number[];
    for (let i = 1; i < before.length; i += 2) {
      const y = Math.max((before[i] as number) - top, 0);
      const [row, sign] = [Math.floor(y), i % 4 === 1 ? 1 : -1];
      (rises[row] as number) += sign * (1 - (y - row));
      (rises[row + 1] as number) += sign * (y - row);
    }
    let sum = 0;
    const carried = Array.from(rises.subarray(0, bottom - top), (rise) => (sum += rise));
    const from = left + index * width;
    return { top, bottom, left: from, right: Math.min(from + width, right), edges: own, carried };
  });
}
