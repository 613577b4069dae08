import { nextStamp } from '../../stamp.js';
import type { Geometry } from '../geometry/geometry.js';
import type { Batch } from '../script.js';
import { OPAQUE, TRANSLUCENT } from '../solids/clarity.js';
import { COLOR, FORM } from '../solids/material.js';
import type { Solid } from '../solids/solid.js';
import type { View } from '../view.js';
import { List } from './list.js';

/** What solids must have in common to share a call. */
interface Kind {
  readonly id: number;
  readonly batch: Batch;
  /** The batch's, or a coarser form of it. */
  readonly geometry: Geometry;
  readonly mirrored: boolean;
  readonly clarity: number;
  /** By layer. */
  readonly calls: Call[];
  /** It draws only the solid pixels for 1, only the faint ones for -1, and all for 0. */
  readonly part: number;
  /** The kinds that draw its solid pixels and its faint ones, if it may have both. */
  readonly halves?: readonly [Kind, Kind];
}

/** Instances that go out in one call. */
export interface Call {
  readonly kind: Kind;
  readonly solids: List<Solid>;
  /** The number of its first instance in the buffer. */
  first: number;
}

export type SolidTest = (solid: Solid) => boolean;

/** Overlaps are looked for on a grid of this many cells each way. */
const GRID = 48;
const EDGE_PIXELS = 2;
/** A wireframe would show a change of detail, so it keeps to the level for this radius. */
const WIREFRAME_PIXELS = 40;
/** Blended solids are sorted by one whole number each: clarity, then depth in this many steps, then their order. */
const DEPTH_STEPS = 2 ** 26;

const cellOf = (at: number) => Math.min((((at + 1) * GRID) / 2) | 0, GRID - 1);

/** Puts the solids of some batches in the order in which to draw them, and reuses its memory each time. */
export class Order {
  readonly calls = new List<Call>();
  /** How many of the calls hide what is behind them. The translucent ones follow. */
  hidingCount = 0;
  readonly #batches: { batch: Batch; clarity: number; kinds: Kind[] }[];
  readonly #layers: List<Call>[] = [];
  readonly #blended = new List<Solid>();
  readonly #blendedKinds: Kind[] = [];
  #keys = new Float64Array();
  /** For each cell of the grid, the highest layer there and the id of the kind that is in it, or 0. */
  readonly #tops = new Uint32Array(GRID * GRID);
  readonly #topKinds = new Float64Array(GRID * GRID);

  /** `clarities` has that of each batch. */
  constructor(clarities: readonly [Batch, number][]) {
    this.#batches = clarities.map(([batch, clarity]) => ({ batch, clarity, kinds: [] }));
  }

  /** Makes `calls` those that draw what `view` sees. With anything as clear as `partsFrom` in view, it parts solids. */
  arrange(view: View, includes?: SolidTest, partsFrom?: number): void {
    const { calls } = this;
    for (let at = 0; at < calls.length; at++) calls.items[at]!.solids.length = 0;
    calls.length = this.#blended.length = 0;
    for (let at = 0; at < this.#batches.length; at++) {
      const { batch, clarity, kinds } = this.#batches[at]!;
      for (let index = 0; index < batch.solids.length; index++) {
        const solid = batch.solids[index]!;
        if (isSeen(solid, view) && (!includes || includes(solid))) {
          this.#add(solid, kindOf(solid, batch, clarity, kinds, view), view);
        }
      }
    }
    if (partsFrom) this.#part(partsFrom);
    this.#endLayers();
    this.hidingCount = calls.length;
    if (this.#blended.length) this.#addBlended();
  }

  #add(solid: Solid, kind: Kind, view: View): void {
    if (kind.clarity === OPAQUE) return this.#put(solid, kind, 0);
    solid.depth = view.depthOf(solid);
    this.#blendedKinds[this.#blended.length] = kind;
    this.#blended.push(solid);
  }

  /** Solid pixels must hide what is behind them and faint ones must not, so each half is drawn with its like. */
  #part(partsFrom: number): void {
    const { items, length } = this.#blended;
    const kinds = this.#blendedKinds;
    let isNeeded = false;
    for (let at = 0; at < length; at++) isNeeded ||= kinds[at]!.clarity >= partsFrom;
    for (let at = 0; isNeeded && at < length; at++) {
      const { halves } = kinds[at]!;
      if (!halves) continue;
      this.#put(items[at]!, halves[0], 0);
      kinds[at] = halves[1];
    }
  }

  #put(solid: Solid, kind: Kind, layer: number): void {
    const call = (kind.calls[layer] ??= { kind, solids: new List(), first: 0 });
    if (!call.solids.length) (this.#layers[layer] ??= new List()).push(call);
    call.solids.push(solid);
  }

  #endLayers(): void {
    for (let at = 0, layer; (layer = this.#layers[at])?.length; at++) {
      for (let index = 0; index < layer.length; index++) this.calls.push(layer.items[index]!);
      layer.length = 0;
    }
  }

  /** Those with holes go first, then the translucent ones, each from far to near. */
  #addBlended(): void {
    const { items, length } = this.#blended;
    const keys = this.#sortBlended();
    for (let at = 0; at < length;) {
      const { clarity } = this.#blendedKinds[(keys[at]! % length) | 0]!;
      this.#topKinds.fill(0);
      for (; at < length; at++) {
        const index = (keys[at]! % length) | 0;
        const kind = this.#blendedKinds[index]!;
        if (kind.clarity !== clarity) break;
        this.#stack(items[index]!, kind);
      }
      this.#endLayers();
      if (clarity !== TRANSLUCENT) this.hidingCount = this.calls.length;
    }
  }

  /** Unlike an array, a typed array sorts in place. */
  #sortBlended(): Float64Array {
    const { items, length } = this.#blended;
    if (this.#keys.length < length) this.#keys = new Float64Array(2 * length);
    let near = Infinity;
    let far = -Infinity;
    for (let at = 0; at < length; at++) {
      near = Math.min(near, items[at]!.depth);
      far = Math.max(far, items[at]!.depth);
    }
    for (let at = 0; at < length; at++) {
      const nearness = Math.floor(((far - items[at]!.depth) / (far - near)) * (DEPTH_STEPS - 1)) || 0;
      this.#keys[at] = (this.#blendedKinds[at]!.clarity * DEPTH_STEPS + nearness) * length + at;
    }
    return this.#keys.fill(Infinity, length).sort();
  }

  /**
   * Blending needs far to near only among things that overlap. Each solid goes in the lowest layer that is above all
   * that it covers, and solids of one kind in one layer share a call.
   */
  #stack(solid: Solid, kind: Kind): void {
    const { rect } = solid;
    const tops = this.#tops;
    const topKinds = this.#topKinds;
    const width = cellOf(rect[2]) - cellOf(rect[0]) + 1;
    const start = cellOf(rect[1]) * GRID + cellOf(rect[0]);
    const end = cellOf(rect[3]) * GRID + cellOf(rect[0]);
    // Instances are drawn in order, unless all their back faces go first.
    const stacksOnItself = kind.batch.material.side !== 'both';
    let layer = 0;
    for (let row = start; row <= end; row += GRID) {
      for (let cell = row; cell < row + width; cell++) {
        if (topKinds[cell])
          layer = Math.max(layer, tops[cell]! + (stacksOnItself && topKinds[cell] === kind.id ? 0 : 1));
      }
    }
    for (let row = start; row <= end; row += GRID) {
      for (let cell = row; cell < row + width; cell++) {
        tops[cell] = layer;
        topKinds[cell] = kind.id;
      }
    }
    this.#put(solid, kind, layer);
  }
}

/** Also writes the solid's `rect`. */
function isSeen(solid: Solid, view: View): boolean {
  const { data, rect, material, geometry } = solid;
  if (!data[COLOR + 3]) return false;
  if (!material.displacement) return view.writeRect(rect, solid, EDGE_PIXELS + (geometry.mode ? 0 : data[FORM]! | 0));
  // A displaced surface may be anywhere.
  rect.fill(-1, 0, 2).fill(1, 2);
  return true;
}

function kindOf(solid: Solid, batch: Batch, batchClarity: number, kinds: Kind[], view: View): Kind {
  const { mirrored } = solid;
  const isFaded = solid.data[COLOR + 3]! < 1;
  const pixels = batch.material.wireframe ? WIREFRAME_PIXELS : view.pixelsOf(solid);
  let { geometry } = batch;
  let level = 0;
  for (; geometry.coarser && pixels <= geometry.coarserUpTo!; level++) geometry = geometry.coarser;
  const at = 4 * level + 2 * +mirrored + +isFaded;
  return (kinds[at] ??= makeKind(batch, geometry, mirrored, isFaded ? undefined : batchClarity));
}

/** There is no `ownClarity` for a solid that its opacity has made faint all over. */
function makeKind(batch: Batch, geometry: Geometry, mirrored: boolean, ownClarity?: number): Kind {
  const kind = (clarity: number, part: number) => ({
    id: nextStamp(),
    batch,
    geometry,
    mirrored,
    clarity,
    part,
    calls: [],
  });
  const { min, max } = geometry.bounds;
  // Only the rim of a point is faint, and a drawing at one z stacks in the order given.
  const hasHalves = ownClarity && geometry.mode && (batch.maps.baseMap || min[2] < max[2]);
  return {
    ...kind(ownClarity ?? TRANSLUCENT, 0),
    halves: hasHalves ? [kind(OPAQUE, 1), kind(TRANSLUCENT, -1)] : undefined,
  };
}
