import type { Stage } from './stage.js';

/** Whether changes glide to their new values, or jump. */
export const isGliding = (stage: Stage): boolean => !stage.clock.fixed && !stage.reducesMotion && stage.isWatched;
