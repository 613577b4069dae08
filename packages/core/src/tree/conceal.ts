import type { CssValues } from '../props/schema.js';
import type { PictureNode } from './node.js';
import { isEnabled, twinStyles, type Styles } from './stand-in.js';

/** The styles of a node's twin, for the values that its props have now. */
export function currentTwinStyles(node: PictureNode): Styles {
  const { definition, props, liveProps } = node;
  const values = () => Object.fromEntries(liveProps.map(({ name, checked }) => [name, checked])) as CssValues;
  return twinStyles(definition, props, values, (thrown) => node.report(thrown));
}

/**
 * Hides in the stand-in what only the whole tree shows must be hidden.
 * `veil` is the CSS of the childless concealing filters over `nodes`, and `filtered` says that any filter is over them.
 */
export function concealTwins(nodes: readonly PictureNode[], veil = '', filtered = false): void {
  for (const node of [...nodes].reverse()) {
    const { element, definition, adjusts } = node;
    const filters = definition.role === 'filter' && isEnabled(node.props);
    if (definition.role === 'source') element.style.filter = veil;
    if (node.isPrivate) element.style.visibility = filtered ? 'hidden' : '';

    // A backdrop filter leaves the edges of a cut-out sharp, so what it hides takes the filter as well.
    if (adjusts && definition.conceals) veil += ` ${currentTwinStyles(node).backdropFilter ?? ''}`;
    filtered ||= adjusts && filters;
    concealTwins(node.children, veil, filtered || filters);
  }
}
