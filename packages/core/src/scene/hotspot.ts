import { mat3, vec3, vec4 } from 'gl-matrix';
import type { Behaviour } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import type { Cast } from './draw/cast.js';
import { holdFlatProgram } from './draw/flat-program.js';
import { Sight } from './draw/sight.js';
import { Extent } from './extent.js';
import type { Mountable, Rig } from './fixtures/fixture.js';
import type { MemberDefinition } from './members.js';
import { placementOf } from './placement.js';
import type { View } from './view.js';

const props = {
  /** The point that it follows, in the units of the scene or group that it is in. */
  position: { type: 'vector', default: [0, 0, 0] },
  /** The way that the surface faces there. With it, the hotspot hides while that side is turned away. */
  normal: { type: 'vector' },
  /** Hides it while a mesh is in front of the point. The default is true if it has a `normal`. */
  occlude: { type: 'boolean' },
} as const;

export type HotspotSchema = typeof props;

export interface Tracker extends Behaviour, Mountable {
  /** An element of no size inside the canvas's root, which is kept on the point. */
  anchor?: HTMLElement | null;
}

/** A point that was placed by eye may lie a little under its surface. As shares of the scene's radius. */
const LIFT_ALONG_NORMAL = 0.02;
const LIFT_TOWARDS_EYE = 0.04;
const DOT_PIXELS = 3;

const DOT = /* glsl */ `
  uniform vec4 clip;
  out vec2 uv;
  void main() {
    uv = clip.xy;
    gl_Position = clip;
    gl_PointSize = ${DOT_PIXELS}.0;
  }
`;
const BLANK = /* glsl */ `void main() { pixel = vec4(0.0); }`;

const forNormals = /* @__PURE__ */ new Float32Array(9);

function hotspotBehaviour(node: PictureNode<HotspotSchema>): Tracker {
  const { values, stage } = node;
  /** One for each step of the scene, as any of them may draw something in front of it. */
  const sights = new Set<Sight>();
  const point = [0, 0, 0, 1];
  const normal = [0, 0, 0];
  const toEye = [0, 0, 0];
  const clip = [0, 0, 0, 0];
  let isInView = false;
  const occludes = () => values.occlude ?? !!values.normal;

  /** Works out `point`, `normal`, `toEye` and `clip`, in the scene's space. */
  function locate({ matrix: toClip, eye }: View): void {
    const { matrix } = placementOf(node as PictureNode).refresh();
    vec3.set(point, matrix[12]!, matrix[13]!, matrix[14]!);
    // A stretch leans a normal the other way from its surface. What is scaled to nothing faces no way.
    if (values.normal && mat3.normalFromMat4(forNormals, matrix)) vec3.transformMat3(normal, values.normal, forNormals);
    else normal.fill(0);
    vec3.normalize(normal, normal);
    vec3.normalize(toEye, vec3.scaleAndAdd(toEye, eye, point, -eye[3]!));
    vec4.transformMat4(clip, point, toClip);
  }

  function showOrHide(): void {
    // Without a picture there is no point to be on.
    let isShown = isInView && sights.size > 0;
    if (occludes()) for (const { isBlocked } of sights) isShown &&= !isBlocked;
    const style = tracker.anchor?.style;
    if (!style) return;
    style.visibility = isShown ? '' : 'hidden';
    style.opacity = isShown ? '1' : '0';
  }

  function track(view: View): void {
    locate(view);
    const w = clip[3]!;
    const style = tracker.anchor?.style;
    isInView = vec3.dot(normal, toEye) >= 0 && Math.abs(clip[0]!) < w && Math.abs(clip[1]!) < w;
    if (style && w > 0) {
      style.left = `${50 + (50 * clip[0]!) / w}%`;
      style.top = `${50 - (50 * clip[1]!) / w}%`;
    }
    showOrHide();
  }

  function mount({ host, binder, script }: Cast): Rig {
    const { sight } = host.hold(`hotspot ${node.id} ${script.owner.id}`, () => {
      const sight = new Sight(host.gpu, showOrHide);
      sights.add(sight);
      return { sight, dispose: () => [sight.dispose(), sights.delete(sight), showOrHide()] };
    });
    if (!occludes()) return { afterDraw: track };
    const program = holdFlatProgram(host, BLANK, DOT);
    const dot = new Extent();
    return {
      isReady: () => program.isLinked(),
      claimRect(area, view) {
        const { radius } = script.space.extent;
        locate(view);
        vec3.scaleAndAdd(dot.center, point, normal, LIFT_ALONG_NORMAL * radius);
        vec3.scaleAndAdd(dot.center, dot.center, toEye, LIFT_TOWARDS_EYE * radius);
        area.addBall(dot, view, DOT_PIXELS);
      },
      drawOverSolids({ matrix }) {
        vec4.transformMat4(clip, vec3.copy(point, dot.center) as number[], matrix);
        // The near and far planes fit the meshes, and the point may lie beyond either.
        clip[2] = Math.max(Math.min(clip[2]!, 0.9999 * clip[3]!), -0.9999 * clip[3]!);
        binder.use(program).set('clip', 'vec4', clip);
        sight.test();
      },
      afterDraw: track,
    };
  }

  const tracker: Tracker = {
    shape: occludes,
    plan: () => [],
    // Hotspots are no part of an export.
    mount: (cast) => (cast.isOnScreen ? mount(cast) : {}),
    sync() {
      isInView &&= !!stage.screen.shown;
      showOrHide();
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
