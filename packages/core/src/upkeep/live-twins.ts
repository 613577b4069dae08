import type { Stage } from '../page/stage.js';
import type { LiveProp } from '../props/live-prop.js';
import type { PictureNode } from '../tree/node.js';
import { currentTwinStyles } from '../tree/restyle.js';

const isLive = ({ live }: LiveProp) => live;
const isBackground = ({ name }: LiveProp) => name === 'background';

function restyle(node: PictureNode): void {
  if (node.liveProps.some(isLive)) Object.assign(node.element.style, currentTwinStyles(node));
}

/** React styles a twin only when it renders, so what live props do to the stand-in is done here. */
export function restyleLiveTwins({ root, tree, facade, screen }: Stage): void {
  const background = root.liveProps.find(isBackground);
  if (background?.live) facade.picture.style.backgroundColor = (background.checked ?? '') as string;
  if (!screen.shown) tree.nodes.forEach(restyle);
}
