import type { Stage } from '../page/stage.js';
import type { LiveProp } from '../props/live-prop.js';
import type { PictureNode } from '../tree/node.js';
import { currentTwinStyles } from '../tree/restyle.js';

const isLive = ({ live }: LiveProp) => live;

function restyle(node: PictureNode, element: HTMLElement): void {
  if (node.liveProps.some(isLive)) Object.assign(element.style, currentTwinStyles(node));
}

/** React styles a twin only when it renders, so what live props do to the stand-in is done here. */
export function restyleLiveTwins({ root, tree, facade, screen }: Stage): void {
  restyle(root, facade.picture);
  if (!screen.shown) for (const node of tree.nodes) restyle(node, node.element);
}
