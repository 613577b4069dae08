import { isPass, type Picture, type Sampler, type StepOwner } from '../plan/step.js';
import type { PictureNode } from '../tree/node.js';
import { fixturesOf, type Fixture } from './fixtures/fixture.js';
import type { Geometry } from './geometry/geometry.js';
import { idOf, keyOf } from './identity.js';
import type { Material, TextureMap } from './solids/material.js';
import { solidsOf, type Solid } from './solids/solid.js';
import { Wardrobe } from './solids/wardrobe.js';
import { Space } from './space.js';

/** One node's share of a scene step. */
export interface Entry {
  readonly node: PictureNode;
  /** The pictures that a mesh wears: `baseMap` for its children, and the others by the names of their props. */
  readonly pictures?: Readonly<Record<string, Picture>>;
}

/** Solids that differ only in their place and their numbers, and so are drawn as instances. */
export interface Batch {
  readonly geometry: Geometry;
  readonly material: Material;
  readonly maps: Readonly<Record<string, TextureMap>>;
  readonly solids: Solid[];
}

function mapsOf({ maps, layout }: Material, worn: Record<string, TextureMap>): Batch['maps'] {
  if (!layout) return { ...maps, ...worn };
  const { uvSet, transform, ...wraps } = layout;
  const all = { ...maps };
  for (const [name, map] of Object.entries(worn)) {
    all[name] = { ...map, uvSet, transform, sampler: { ...map.sampler, ...wraps } };
  }
  return all;
}

/** All that one scene step draws. It is plain data, and serves any context. */
export class Script {
  readonly owner: PictureNode;
  readonly space: Space;
  readonly nodes: readonly PictureNode[];
  readonly batches: readonly Batch[];
  readonly solids: readonly Solid[];
  readonly fixtures: readonly Fixture[];
  readonly wardrobe = new Wardrobe();
  readonly watches: readonly StepOwner[];
  /** The passes that must be drawn first. */
  readonly samplers: Readonly<Record<string, Sampler>>;

  constructor(owner: PictureNode, entries: readonly Entry[]) {
    this.owner = owner;
    this.space = new Space(owner);
    this.nodes = entries.map(({ node }) => node);
    this.batches = this.#batch(entries);
    this.solids = this.batches.flatMap(({ solids }) => solids);
    this.fixtures = fixturesOf(this.space, this.nodes);

    const maps = [...this.wardrobe.maps, ...this.fixtures.flatMap(({ maps = [] }) => maps)];
    this.watches = [...this.space.members, ...maps.flatMap(({ owner }) => owner ?? [])];
    this.samplers = Object.fromEntries(maps.flatMap(({ input }, index) => (isPass(input) ? [[index, { input }]] : [])));
  }

  #batch(entries: readonly Entry[]): Batch[] {
    const batches = new Map<string, Batch>();
    for (const { node, pictures = {} } of entries) {
      const solids = solidsOf.get(node) ?? [];
      const worn: Record<string, TextureMap> = {};
      for (const [name, picture] of Object.entries(pictures)) {
        if (picture.length && solids[0]) worn[name] = this.wardrobe.wear(node, name, picture, solids[0].material);
      }
      const wornKey = Object.entries(worn).map(([name, map]) => name + idOf(map));
      for (const solid of solids) {
        const { geometry, material } = solid;
        const key = `${idOf(geometry)} ${wornKey} ${keyOf(material)}`;
        if (batches.get(key)?.solids.push(solid)) continue;
        batches.set(key, { geometry, material, maps: mapsOf(material, worn), solids: [solid] });
      }
    }
    return [...batches.values()];
  }
}
