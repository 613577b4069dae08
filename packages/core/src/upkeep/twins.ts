import type { Stage } from '../page/stage.js';
import { canBeLive } from '../props/check.js';
import type { LiveProp } from '../props/live-prop.js';
import type { Props } from '../props/schema.js';
import type { Styles } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { currentTwinStyles } from '../tree/restyle.js';
import { isEnabled } from '../tree/stand-in.js';

const isLive = ({ live }: LiveProp) => live;
const isBackground = ({ name }: LiveProp) => name === 'background';

/** The twins whose styles React's render does not keep up to date, each with the styles that it last had. */
const inOurCare = new WeakMap<PictureNode, Styles | undefined>();
/** The canvases whose background has been live. React may since take a colour for written that is not. */
const withOurBackground = new WeakSet<Stage>();
/** What a twin's styles fall back to where its stand-in gives none. */
const bases = new WeakMap<PictureNode, Styles>();

/**
 * Whether a render with `next` may leave the twin's styles as they are. It may while the twin is covered and only
 * props that could be live have changed, which spares the browser a restyle for each frame of an animation.
 */
export function keepsStyles(node: PictureNode, next: Props, baseStyles: object): boolean {
  const { props, liveProps } = node;
  bases.set(node, baseStyles as Styles);
  if (!node.stamp || !node.stage.screen.shown || !node.definition.standIn) return false;
  if (isEnabled(next) !== isEnabled(props) || (next.children === undefined) !== (props.children === undefined))
    return false;
  for (const { name, spec } of liveProps) if (!canBeLive(spec) && next[name] !== props[name]) return false;
  if (!inOurCare.has(node)) inOurCare.set(node, currentTwinStyles(node));
  return true;
}

function write({ style }: HTMLElement, name: string, value: Styles[string] = ''): void {
  if (name.startsWith('--')) return style.setProperty(name, `${value}`);
  // As in React, a number is in pixels unless the property takes a bare one. What it does not take is ignored.
  if (typeof value === 'number') Object.assign(style, { [name]: `${value}px` });
  Object.assign(style, { [name]: value });
}

function restyle(node: PictureNode): void {
  if (!inOurCare.has(node) && !node.liveProps.some(isLive)) return;
  const styles = currentTwinStyles(node);
  const before = inOurCare.get(node);
  for (const name in { ...before, ...styles }) {
    // A style that its stand-in has never given may be the node's own, as a camera's mirror is.
    if ((before?.[name] ?? styles?.[name]) === undefined) continue;
    write(node.element, name, styles?.[name] ?? bases.get(node)?.[name]);
  }
  inOurCare.set(node, styles);
}

/** Brings the stand-in up to date with what has changed behind React's back. */
export function updateTwins(stage: Stage): void {
  const { root, tree, facade, screen } = stage;
  const background = root.liveProps.find(isBackground);
  if (background?.live) withOurBackground.add(stage);
  if (withOurBackground.has(stage)) facade.picture.style.backgroundColor = (background?.checked ?? '') as string;
  if (!screen.shown) tree.nodes.forEach(restyle);
}
