import { listen, type Cleanup } from '../events.js';
import type { Stage } from '../page/stage.js';
import { hasUnseenEdit } from './unseen-edit.js';

const watches = new WeakMap<Stage, Cleanup>();

function isInWindow({ facade, window }: Stage): boolean {
  const { top, right, bottom, left } = facade.picture.getBoundingClientRect();
  return !!window && bottom > 0 && right > 0 && top < window.innerHeight && left < window.innerWidth;
}

/**
 * A canvas just off screen is not drawn for an edit, and observers tell that it is back only after a frame has shown
 * it. A scroll event comes before that frame, so one that has been edited then drops its picture and is drawn afresh.
 */
export function catchUpOnScroll(stage: Stage): void {
  const { window, screen } = stage;
  if (!window || !screen.isLive || stage.isWatched) {
    watches.get(stage)?.();
    watches.delete(stage);
  } else if (!watches.has(stage)) {
    const onScroll = () => {
      if (hasUnseenEdit(stage) && isInWindow(stage)) screen.show();
    };
    watches.set(stage, listen(window, 'scroll', onScroll, { capture: true }));
  }
}
