import { NO_MEDIA, type Media } from '../gl/media.js';
import type { Stage } from '../page/stage.js';
import { allPasses, ownersOf, type Pass } from '../plan/step.js';
import type { PictureNode } from '../tree/node.js';
import { isLoading } from '../tree/status.js';

/** Whether it shows the picture of a source that has been replaced, until the new one has loaded. */
function showsOld({ status, shape }: PictureNode): boolean {
  const { media = NO_MEDIA } = (shape ?? {}) as { media?: Media };
  return status === 'waiting' && media !== NO_MEDIA && !media.isPoster;
}

const conceals = (plan: Pass) =>
  [...allPasses(plan)]
    .flatMap(({ layers }) => ownersOf(layers))
    .some((owner) => ((owner.actsFor ?? owner) as PictureNode).definition?.conceals);

const hasPicture = ({ definition, status }: PictureNode) =>
  definition.role === 'source' && /ready|waiting/.test(status);

/**
 * Whether a canvas keeps the frame that it has while a source loads. It does if nothing is left to show. And an old
 * picture that was concealed must not show under the props that were meant for its successor.
 */
export function keepsOldPicture({ tree: { nodes }, drawnPlan }: Stage): boolean {
  if (nodes.some(isLoading) && !nodes.some(hasPicture)) return true;
  return nodes.some(showsOld) && !!drawnPlan && conceals(drawnPlan);
}
