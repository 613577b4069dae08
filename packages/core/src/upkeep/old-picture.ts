import { NO_MEDIA } from '../gl/media.js';
import type { Stage } from '../page/stage.js';
import { mediaOf } from '../sources/media-of.js';
import { conceals } from '../tree/concealment.js';
import type { PictureNode } from '../tree/node.js';
import { isLoading } from '../tree/status.js';

/** Whether it shows the picture of a source that has been replaced, until the new one has loaded. */
function showsOld(node: PictureNode): boolean {
  const media = mediaOf(node);
  return node.status === 'waiting' && media !== NO_MEDIA && !media.isPoster;
}

const hasPicture = ({ definition, status }: PictureNode) =>
  definition.role === 'source' && /ready|waiting/.test(status);

/**
 * Whether a canvas keeps the frame that it has while a source loads. It does if nothing is left to show. And an old
 * picture that was concealed must not show under the props that were meant for its successor.
 */
export function keepsOldPicture({ tree: { nodes }, drawnPlan }: Stage): boolean {
  if (nodes.some(isLoading) && !nodes.some(hasPicture)) return true;
  return nodes.some(showsOld) && conceals(drawnPlan);
}
