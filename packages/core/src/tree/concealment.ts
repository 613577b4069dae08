import { allPasses, ownersOf, type Pass } from '../plan/step.js';
import type { PictureNode } from './node.js';

/** Whether a filter that exists to hide its input takes part in `plan`. */
export const conceals = (plan: Pass | undefined): boolean =>
  !!plan &&
  [...allPasses(plan)]
    .flatMap(({ layers }) => ownersOf(layers))
    .some((owner) => ((owner.actsFor ?? owner) as PictureNode).definition?.conceals);
