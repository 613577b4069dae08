import type { Stage } from '../page/stage.js';
import { rememberGoodCode } from './broken-code.js';
import { followInput } from './input.js';
import { restyleLiveTwins } from './live-twins.js';
import { dropPalette } from './palette.js';
import { parkIfFar } from './parking.js';
import { followPixelRatio } from './pixel-ratio.js';
import { recoverContext } from './recovery.js';

export { enqueue, presentQueued } from './atlas.js';
export { handleLinkFailure } from './broken-code.js';
export { glide } from './glide.js';
export { wouldReveal } from './old-picture.js';
export { readColor, readColors } from './palette.js';

/** Runs before each update of a canvas, and after it has unmounted. Each part looks at how things stand now. */
export function beforeUpdate(stage: Stage, isSteady?: boolean): void {
  followInput(stage);
  rememberGoodCode(stage);
  if (isSteady) return;
  followPixelRatio(stage);
  parkIfFar(stage);
  recoverContext(stage);
  if (!stage.isMounted) dropPalette(stage);
}

export const afterUpdate = restyleLiveTwins;
