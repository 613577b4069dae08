import { NO_MEDIA, type Media } from '../gl/media.js';
import type { PictureNode } from '../tree/node.js';
import type { FitShape } from './fit.js';

/** How a source's media was last planned. It is empty for any other node. */
export const fitShapeOf = ({ shape }: PictureNode): FitShape => shape ?? {};

export const mediaOf = (node: PictureNode): Media => fitShapeOf(node).media ?? NO_MEDIA;
