import { vec3, vec4 } from 'gl-matrix';
import type { Behaviour } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import type { MemberDefinition } from './members.js';
import { placementOf } from './placement.js';
import type { View } from './view.js';

const props = {
  /** The point that it follows, in the units of the scene or group that it is in. */
  position: { type: 'vector', default: [0, 0, 0] },
  /** The way that the surface faces there. With it, the hotspot hides while that side is turned away. */
  normal: { type: 'vector' },
} as const;

export type HotspotSchema = typeof props;

export interface Tracker extends Behaviour {
  /** An element of no size inside the canvas's root, which is kept on the point. */
  anchor?: HTMLElement | null;
  track(view: View): void;
}

function hotspotBehaviour(node: PictureNode<HotspotSchema>): Tracker {
  const tracker: Tracker = {
    plan: () => [],
    track({ matrix: toClip, eye }) {
      const { anchor } = tracker;
      if (!anchor) return;
      const { normal } = node.values;
      const { matrix } = placementOf(node as PictureNode).refresh();
      const point = matrix.subarray(12);
      const [x = 0, y = 0, , w = 0] = vec4.transformMat4([], point, toClip);
      const toEye = vec3.scaleAndAdd([], eye, point, -eye[3]!);
      const facesAway = !!normal && vec3.dot(vec4.transformMat4([], [...normal, 0], matrix), toEye) < 0;
      const isHidden = facesAway || w <= 0 || Math.abs(x) > w || Math.abs(y) > w;
      if (w > 0) Object.assign(anchor.style, { left: `${50 + (50 * x) / w}%`, top: `${50 - (50 * y) / w}%` });
      Object.assign(anchor.style, { visibility: isHidden ? 'hidden' : '', opacity: isHidden ? 0 : 1 });
    },
    // Without a picture there is no point to be on.
    sync() {
      if (tracker.anchor && !node.stage.screen.shown) tracker.anchor.style.visibility = 'hidden';
    },
  };
  return tracker;
}

export const hotspotDefinition: MemberDefinition<HotspotSchema> = {
  name: 'Hotspot',
  role: 'other',
  part: 'hotspot',
  props,
  create: hotspotBehaviour,
};
