import type { CssValues } from '../props/schema.js';
import type { Styles } from './definition.js';
import type { PictureNode } from './node.js';
import { isEnabled, restingValues } from './stand-in.js';

/** The styles of a node's twin, for the values that its props have now. */
export function currentTwinStyles(node: PictureNode): Styles | undefined {
  const { definition, props, liveProps } = node;
  if (!definition.standIn || !isEnabled(props)) return undefined;
  // The stand-in can be uncovered before a node that has just joined the tree has had its first update.
  const values = node.stamp
    ? (Object.fromEntries(liveProps.map(({ name, checked }) => [name, checked])) as CssValues)
    : restingValues(definition, props);
  return definition.standIn(values, props, (thrown) => node.report(thrown));
}

const setBackdrop = ({ style }: HTMLElement, filter: string) =>
  Object.assign(style, { backdropFilter: filter, webkitBackdropFilter: filter });

/** Chromium's time to paint one list of filters grows so steeply that a hundred freeze the page. */
const MAX_JOINED = 32;

const isChainLink = (node: PictureNode, index: number) => (index ? node.adjusts : node.definition.role === 'source');

/**
 * Does to the stand-in what takes the whole tree: it hides what must be hidden, and joins each run of childless
 * filters into one, since the browser takes a pass over the whole box for each, even while there is nothing under it.
 * `veil` is the CSS of the childless concealing filters over `nodes`, and `filtered` says that any filter is over them.
 */
export function restyleTwins(nodes: readonly PictureNode[], veil = '', filtered = false): void {
  // Filters on a single source need no backdrop at all.
  const isChain = nodes.length <= MAX_JOINED && nodes.every(isChainLink);
  let top: HTMLElement | undefined;
  let run = '';
  for (const [index, node] of [...nodes].reverse().entries()) {
    const { element, definition } = node;
    const filters = definition.role === 'filter' && isEnabled(node.props);
    const backdrop = currentTwinStyles(node)?.backdropFilter;
    if (definition.role === 'source') element.style.filter = veil;
    if (node.isPrivate) element.style.visibility = filtered ? 'hidden' : '';

    if (!node.adjusts || !(index % MAX_JOINED)) [top, run] = [undefined, ''];
    if (backdrop) {
      setBackdrop(element, '');
      if (!isChain) setBackdrop((top ??= element), (run = `${backdrop} ${run}`));
      // A backdrop filter leaves the edges of a cut-out sharp, so what it hides takes the filter as well.
      if (isChain || definition.conceals) veil = `${backdrop} ${veil}`;
    }
    filtered ||= node.adjusts && filters;
    restyleTwins(node.children, veil, filtered || filters);
  }
}
