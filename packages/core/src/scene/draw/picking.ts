import type { Job } from '../../gl/renderer.js';
import { onDemand } from '../../on-demand.js';
import { pickable } from '../../picking/pickable.js';
import type { Point } from '../../props/schema.js';
import { takesPointer } from '../placement.js';
import type { Cast } from './cast.js';

const probing = /* @__PURE__ */ onDemand(() => import('./probe.js'));

/** Lets the pointer find the meshes of a cast for as long as it is on the screen. Call the result after each draw. */
export function offerToPointer(cast: Cast): () => void {
  const { host, script } = cast;
  const meshes = script.nodes.filter(({ definition }) => definition.role === 'mesh');
  if (!cast.isOnScreen) return () => {};

  const offers = meshes.map((node) => {
    const offer = host.hold(node, () => {
      // One probe answers for all, when the topmost is asked.
      const test = (point: Point) =>
        node === state.meshes.findLast(takesPointer)
          ? probing.load().then(({ probe }) => probe(() => state.cast, point))
          : undefined;
      const { start, update } = pickable(node, test);
      const stop = start();
      const dispose = () => {
        state.cast = undefined;
        stop();
      };
      const state = { cast: cast as Cast | undefined, meshes, update, dispose };
      return state;
    });
    return Object.assign(offer, { cast, meshes });
  });
  // The probe reads the holes and heights of worn pictures between frames, however far from the screen they are.
  const worn = new Set(script.wardrobe.maps.map(({ input }) => input));
  const keepIfWorn = (job: Job) => (job.kept ||= worn.has(job.pass));
  return () => {
    script.owner.stage.screen.renderer?.jobs.forEach(keepIfWorn);
    offers[0]?.update();
  };
}
