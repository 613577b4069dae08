import type { PictureNode } from './node.js';

export const hasFailed = ({ status, activity }: PictureNode): boolean =>
  status === 'failed' || status === 'blocked' || activity === 'broken';

/** Whether the screen's picture lacks it, since it has failed. */
export const isMissing = (node: PictureNode): boolean => node.activity !== 'off' && hasFailed(node);
