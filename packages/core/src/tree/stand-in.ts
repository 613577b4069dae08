import { checkProp, currentValue } from '../props/check.js';
import { canBeLive, type CssValues, type Props } from '../props/schema.js';
import { RESTING_FRAME } from '../props/signals.js';
import type { Definition, StandIn } from './definition.js';
import type { PictureNode } from './node.js';

type Styles = Record<string, string | number | undefined>;

/** Leaves a soft grey shape, for a concealing filter that CSS has nothing like. */
const VEIL = 'contrast(0) blur(24px)';

export const isEnabled = ({ enabled = true }: Props): boolean => !!enabled;

/** The props as they stand before the first frame. It reports nothing: the node does that once it is attached. */
export function restingValues({ props: schema }: Definition, props: Props): CssValues {
  const values: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(schema)) {
    try {
      values[name] = checkProp(name, spec, canBeLive(spec) ? currentValue(props[name], RESTING_FRAME) : props[name]);
    } catch {
      values[name] = checkProp(name, spec, undefined);
    }
  }
  return values as CssValues;
}

/** The styles that make a twin look like its component. */
export function twinStyles(
  definition: Definition,
  props: Props,
  values: () => CssValues,
  onFailure: (thrown: unknown) => void,
): Styles {
  const { standIn, conceals, role } = definition;
  if ((!standIn && !conceals) || !isEnabled(props)) return {};
  let css: StandIn = conceals ? VEIL : undefined;
  try {
    if (standIn) css = standIn(values());
  } catch (thrown) {
    onFailure(thrown);
  }
  if (typeof css !== 'string') return { ...css };
  if (role !== 'filter') return { background: css };
  return props.children === undefined ? { backdropFilter: css, WebkitBackdropFilter: css } : { filter: css };
}

/** The same, for the values that the node's props have now. */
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
