import type { Stage } from '../page/stage.js';
import { rememberGoodCode } from './broken-code.js';
import { catchUpOnScroll } from './catch-up.js';
import { followInput } from './input.js';
import { dropPalette } from './palette.js';
import { parkIfFar } from './parking.js';
import { followPixelRatio } from './pixel-ratio.js';
import { recoverContext } from './recovery.js';
import { reportMissingWebGl } from './report.js';
import { poolTargets } from './target-pool.js';
import { updateTwins } from './twins.js';

export { enqueue, presentQueued } from './atlas.js';
export { handleLinkFailure } from './broken-code.js';
export { evict } from './eviction.js';
export { glide } from './glide.js';
export { rest } from './idle-context.js';
export { willRead } from './input.js';
export { isTooSoon } from './max-fps.js';
export { keepsOldPicture } from './old-picture.js';
export { readColor, readColors } from './palette.js';
export { hasOnlyFailures, report } from './report.js';
export { keepsStyles } from './twins.js';
export { Reads } from '../props/reads.js';

/** Runs before each update of a canvas, and after it has unmounted. Each part looks at how things stand now. */
export function beforeUpdate(stage: Stage, isSteady?: boolean): void {
  followInput(stage, isSteady);
  poolTargets(stage.screen.gpu);
  rememberGoodCode(stage);
  if (isSteady) return;
  followPixelRatio(stage);
  parkIfFar(stage);
  catchUpOnScroll(stage);
  recoverContext(stage);
  if (!stage.window) dropPalette(stage);
}

export function afterUpdate(stage: Stage): void {
  reportMissingWebGl(stage);
  updateTwins(stage);
}

/** Redraws everything, for sources that cannot tell when they change. */
export function invalidate({ root, tree }: Stage): void {
  for (const node of [root, ...tree.nodes]) {
    node.guard(() => node.behaviour.invalidate?.());
    node.touch();
  }
}
