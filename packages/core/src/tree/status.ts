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
export const hasFailed: Test = (node) => node.activity === 'broken' || inUseAnd('failed')(node);
export const isUnmeasured: Test = (node) => isLoading(node) && !node.naturalSize;
export const hasPicture: Test = ({ definition, status }) => definition.role === 'source' && /ready|wait/.test(status);
