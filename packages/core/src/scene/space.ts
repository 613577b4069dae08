import type { PictureNode } from '../tree/node.js';
import type { CameraValues } from './camera.js';
import { extentAround, type Extent } from './extent.js';
import { frame, FRAMING_FOV } from './framing.js';
import { membersAround, partOf, type Part } from './members.js';
import { ORIGIN, SHEET_SHOT, shotOf, spreadOf, type Shot } from './shot.js';
import { solidsOf, type Solid } from './solids/solid.js';

/** The behaviour of a node that moves the camera. */
export interface Steering {
  steer(shot: Shot): Shot;
}

/** How the solids stood when they appeared. The camera frames that, so that what moves is seen to move. */
const restingExtents = /* @__PURE__ */ new WeakMap<Solid, { count: number; last?: Solid; extent: Extent }>();

/** The meshes, camera and fixtures that share a scene, as they are for one plan. */
export class Space {
  readonly members: readonly PictureNode[];
  readonly solids: readonly Solid[];
  readonly #camera?: PictureNode;
  readonly #orbit?: PictureNode;

  constructor(member: PictureNode) {
    const covers = (node: PictureNode) => solidsOf.get(node)?.[0]?.material.displacement?.covers;
    this.members = covers(member) ? [member] : membersAround(member).filter((node) => !covers(node));
    this.solids = this.all('mesh').flatMap((node) => solidsOf.get(node) ?? []);
    this.#camera = this.all('camera').at(-1);
    this.#orbit = this.members.findLast((node) => partOf(node) === 'orbit');
  }

  all(part: Part): PictureNode[] {
    return this.members.filter((node) => partOf(node) === part && node.activity === 'on');
  }

  /** Brings every solid up to date, and returns the extent of them all. */
  refresh(): Extent {
    for (const solid of this.solids) solid.refresh();
    return extentAround(this.solids);
  }

  shot(aspect: number): Shot {
    const camera = (this.#camera?.values ?? {}) as Partial<CameraValues>;
    const shot = shotOf(camera, this.#defaultShot(camera, aspect));
    return (this.#orbit?.behaviour as Partial<Steering> | undefined)?.steer?.(shot) ?? shot;
  }

  #defaultShot({ position, target, fov = FRAMING_FOV }: Partial<CameraValues>, aspect: number): Shot {
    const { solids } = this;
    const [first] = solids;
    if (position) return { ...SHEET_SHOT, target: ORIGIN };
    // A lone sheet is seen the same way whichever code draws it.
    if (!first || (solids.length === 1 && first.material.displacement?.isHeightField)) return SHEET_SHOT;

    let resting = restingExtents.get(first);
    if (resting?.count !== solids.length || resting.last !== solids.at(-1)) {
      const extent = extentAround(solids.map((solid) => solid.restingExtent()));
      restingExtents.set(first, (resting = { count: solids.length, last: solids.at(-1), extent }));
    }
    return frame(resting.extent, aspect, spreadOf(fov), target);
  }
}
