import type { PictureNode } from './node.js';

type Test = (node: PictureNode) => boolean;

/** What is off leaves the screen's picture alone, whatever its status. */
/* @__NO_SIDE_EFFECTS__ */
const inUseAnd =
  (test: Test): Test =>
  (node) =>
    node.activity !== 'off' && test(node);

export const isUnfinished: Test = ({ status }) => status === 'loading' || status === 'waiting';

export const isLoading = inUseAnd(({ status }) => status === 'loading');
export const isBlocked = inUseAnd(({ status }) => status === 'blocked');
export const isPending = inUseAnd(isUnfinished);
export const isUnmeasured: Test = (node) => isLoading(node) && !node.naturalSize;
