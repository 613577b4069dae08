import type { NodeStatus, PictureNode } from './node.js';

type Test = (node: PictureNode) => boolean;

/* @__NO_SIDE_EFFECTS__ */
const inUseAnd =
  (wanted: NodeStatus): Test =>
  ({ status, activity }) =>
    status === wanted && activity !== 'off';

export const isLoading = inUseAnd('loading');
export const isWaiting = inUseAnd('waiting');
export const isBlocked = inUseAnd('blocked');
export const isUnmeasured: Test = (node) => isLoading(node) && !node.naturalSize;
