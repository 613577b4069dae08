import { paintOnto } from '../gl/upload.js';
import type { Screen } from '../page/screen.js';
import type { Stage } from '../page/stage.js';
import { hasUnseenEdit } from './unseen-edit.js';

const MAX_KEEPSAKE_PIXELS = 2 ** 18;
const ALL_KEEPSAKES_PIXELS = 2 ** 22;

/** The keepsakes that may still be shown, the oldest first. */
const keepsakes = new Map<Screen, HTMLCanvasElement>();
const editsShown = new WeakMap<HTMLCanvasElement, number>();

/** Whether its last plan would give its last picture again. Under `display: none`, its nodes have no size. */
const canRedraw = ({ plan, drawnPlan, root: { box }, screen }: Stage) =>
  plan && plan === drawnPlan && box.pixelWidth === screen.width && box.pixelHeight === screen.height;

/** A small copy of the picture in ordinary memory, to come back to without a flash. */
function makeKeepsake(stage: Stage): HTMLCanvasElement | undefined {
  const { screen } = stage;
  const { shown } = screen;
  if (!shown || !screen.isLive || !screen.gpu || hasUnseenEdit(stage) || !(screen.copy || canRedraw(stage)))
    return undefined;
  // What a context's own canvas showed can be read only in the task that drew it.
  if (!screen.copy) screen.present();
  const scale = Math.min(1, Math.sqrt(MAX_KEEPSAKE_PIXELS / (shown.width * shown.height)));
  const [width, height] = [Math.ceil(shown.width * scale), Math.ceil(shown.height * scale)];
  return paintOnto(document.createElement('canvas'), shown, width, height, { willReadFrequently: true });
}

function forget(screen: Screen, keepsake: HTMLCanvasElement): void {
  if (screen.shown === keepsake) screen.show(undefined);
  // Safari keeps the memory of a canvas for as long as it has a size.
  keepsake.width = 0;
  keepsakes.delete(screen);
}

/** A canvas that has gone far from the viewport gives back its context and everything on the GPU. */
export function parkIfFar(stage: Stage): void {
  const { screen } = stage;
  const old = keepsakes.get(screen);
  // After an edit, a keepsake could show what the new picture hides.
  if (old && (old !== screen.shown || editsShown.get(old) !== stage.editedAt)) forget(screen, old);
  if (stage.isNear || !screen.context) return;

  const keepsake = makeKeepsake(stage);
  if (screen.isLive) screen.show(keepsake);
  screen.disconnect();
  if (!keepsake) return;
  keepsakes.set(screen, keepsake);
  editsShown.set(keepsake, stage.editedAt);
  let pixels = 0;
  for (const [owner, kept] of [...keepsakes].reverse()) {
    if ((pixels += kept.width * kept.height) > ALL_KEEPSAKES_PIXELS) forget(owner, kept);
  }
}
