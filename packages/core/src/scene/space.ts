import type { PictureNode } from '../tree/node.js';
import type { CameraValues } from './camera.js';
import { Extent } from './extent.js';
import { framingOf, type Framing } from './framing.js';
import { membersAround, partOf, type Part } from './members.js';
import { SHEET_SHOT, shotOf, type Shot } from './shot.js';
import { coversBox, solidsOf, type Solid } from './solids/solid.js';
import type { View } from './view.js';

/** The behaviour of a node that moves the camera. */
export interface Steering {
  steer(shot: Shot, scene: Extent): void;
}

const refresh = (solid: Solid) => solid.refresh();

/** The meshes, camera and fixtures that share a scene, as they are for one plan. */
export class Space {
  readonly members: readonly PictureNode[];
  readonly solids: readonly Solid[];
  /** That of all its solids, as of the last `aim`. */
  readonly extent = new Extent();
  readonly #camera: Partial<CameraValues>;
  readonly #steering?: Partial<Steering>;
  readonly #shot = { ...SHEET_SHOT };
  #framing?: Framing;

  constructor(member: PictureNode) {
    // A sheet that covers its box shares only the light.
    const isCompany = (node: PictureNode) => (coversBox(member) ? partOf(node) === 'fixture' : !coversBox(node));
    this.members = membersAround(member).filter((node) => node === member || isCompany(node));
    this.solids = this.all('mesh').flatMap((node) => solidsOf.get(node) ?? []);
    this.#camera = this.all('camera').at(-1)?.values ?? {};
    this.#steering = this.members.findLast((node) => partOf(node) === 'orbit')?.behaviour as Partial<Steering>;
  }

  all(part: Part): PictureNode[] {
    return this.members.filter((node) => partOf(node) === part && node.activity === 'on');
  }

  /** Brings every solid up to date, and makes `view` the camera's, for a picture of so many pixels. */
  aim(view: View, width: number, height: number, aspect = width / height): View {
    this.solids.forEach(refresh);
    this.extent.enclose(this.solids);
    const shot = shotOf(this.#camera, this.#defaultShot(aspect), this.#shot);
    this.#steering?.steer?.(shot, this.extent);
    return view.aim(shot, this.extent, width, height, aspect);
  }

  #defaultShot(aspect: number): Shot {
    const { solids } = this;
    // A lone sheet is seen the same way whichever code draws it.
    const isLoneSheet = solids.length === 1 && solids[0]?.material.displacement?.isHeightField;
    if (this.#camera.position || !solids.length || isLoneSheet) return SHEET_SHOT;
    return (this.#framing ??= framingOf(solids))(aspect, this.#camera);
  }
}
