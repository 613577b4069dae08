import type { Stage } from '../page/stage.js';

/** Whether the tree or a plain prop has changed since the canvas was last drawn. */
export const hasUnseenEdit = ({ editedAt, screen }: Stage): boolean =>
  editedAt > (screen.renderer?.jobs.at(-1)?.drawnAt ?? 0);
