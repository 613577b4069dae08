import type { Geometry } from '../geometry/geometry.js';
import type { Batch } from '../script.js';
import { COLOR, FORM } from '../solids/material.js';
import type { Solid } from '../solids/solid.js';
import { OPAQUE, TRANSLUCENT } from '../solids/wardrobe.js';
import type { View } from '../view.js';

/** Instances that go out in one call. */
export interface Call {
  readonly batch: Batch;
  /** The batch's, or a coarser form of it. */
  readonly geometry: Geometry;
  readonly mirrored: boolean;
  readonly clarity: number;
  readonly solids: Solid[];
  /** The number of its first instance in the buffer. */
  first: number;
}

export type SolidTest = (solid: Solid) => boolean;

/** Overlaps are looked for on a grid of this many cells each way. */
const GRID = 48;
const EDGE_PIXELS = 2;

const cellOf = (at: number) => Math.min(Math.floor(((at + 1) * GRID) / 2), GRID - 1);

/**
 * Blending needs far to near only among things that overlap. Each solid goes in the lowest layer that is above all
 * that it covers, and solids of one kind in one layer share a call.
 */
function layered(items: { solid: Solid; kind: Call }[]): Call[] {
  const tops = new Uint32Array(GRID * GRID);
  const topKinds = new Array<Call | undefined>(GRID * GRID);
  const layers: Map<Call, Call>[] = [];
  for (const { solid, kind } of items.sort((a, b) => b.solid.depth - a.solid.depth)) {
    const [left, bottom, right, top] = solid.rect.map(cellOf) as typeof solid.rect;
    // Instances are drawn in order, unless all their back faces go first.
    const stacksOnItself = kind.batch.material.side !== 'both';
    let layer = 0;
    for (let y = bottom; y <= top; y++) {
      for (let cell = y * GRID + left; cell <= y * GRID + right; cell++) {
        if (topKinds[cell]) layer = Math.max(layer, tops[cell]! + (stacksOnItself && topKinds[cell] === kind ? 0 : 1));
      }
    }
    for (let y = bottom; y <= top; y++) {
      tops.fill(layer, y * GRID + left, y * GRID + right + 1);
      topKinds.fill(kind, y * GRID + left, y * GRID + right + 1);
    }
    const calls = (layers[layer] ??= new Map());
    if (!calls.get(kind)?.solids.push(solid)) calls.set(kind, { ...kind, solids: [solid] });
  }
  return layers.flatMap((calls) => [...calls.values()]);
}

/** The calls that draw what `view` sees, in order. `clarities` has that of each batch. */
export function orderCalls(clarities: ReadonlyMap<Batch, number>, view: View, includes?: SolidTest): Call[] {
  const opaque: Call[] = [];
  const blended: { solid: Solid; kind: Call }[][] = [[], [], []];
  for (const [batch, batchClarity] of clarities) {
    const kinds: Call[] = [];
    for (const solid of batch.solids) {
      const { data, rect, mirrored } = solid;
      const alpha = data[COLOR + 3]!;
      // A displaced surface may be anywhere.
      const margin = batch.material.displacement ? Infinity : EDGE_PIXELS + (batch.geometry.mode ? 0 : data[FORM]!);
      if (!view.writeRect(rect, solid, margin) && margin < Infinity) continue;
      if (!alpha || (includes && !includes(solid))) continue;

      let { geometry } = batch;
      let level = 0;
      // A wireframe would show the change, so it keeps to one middling level.
      const pixels = batch.material.wireframe ? 40 : view.pixelsOf(solid);
      for (; geometry.coarser && pixels <= geometry.coarserUpTo!; level++) geometry = geometry.coarser;
      const clarity = alpha < 1 ? TRANSLUCENT : batchClarity;
      const kind = (kinds[4 * level + 2 * +mirrored + +(alpha < 1)] ??= {
        batch,
        geometry,
        mirrored,
        clarity,
        solids: [],
        first: 0,
      });
      solid.depth = view.depthOf(solid);
      if (clarity !== OPAQUE) blended[clarity]!.push({ solid, kind });
      else if (kind.solids.push(solid) === 1) opaque.push(kind);
    }
  }
  return [...opaque, ...blended.flatMap((items) => (items.length ? layered(items) : []))];
}
