import { checkProp, currentValue } from '../props/check.js';
import { canBeLive, type CssValues, type Props } from '../props/schema.js';
import { RESTING_FRAME } from '../props/signals.js';
import type { Definition } from './definition.js';
import type { PictureNode } from './node.js';

type Styles = Record<string, string | number | undefined>;

/** Leaves a soft grey shape, for a concealing filter that CSS has nothing like. */
const VEIL = 'contrast(0) blur(24px)';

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
export function twinStyles(definition: Definition, props: Props, values: () => CssValues): Styles {
  const { standIn, conceals, role } = definition;
  if ((!standIn && !conceals) || (props.enabled !== undefined && !props.enabled)) return {};
  const css = standIn ? standIn(values()) : VEIL;
  if (typeof css !== 'string') return { ...css };
  if (role !== 'filter') return { background: css };
  return props.children === undefined ? { backdropFilter: css, WebkitBackdropFilter: css } : { filter: css };
}

const stylesNow = (node: PictureNode) =>
  twinStyles(
    node.definition,
    node.props,
    () => Object.fromEntries(node.liveProps.map((prop) => [prop.name, prop.checked])) as CssValues,
  );

/**
 * Does for the stand-in what needs the whole tree, or live values.
 * `veil` is the CSS of the childless concealing filters over `nodes`, and `filtered` says that any filter is over them.
 */
export function dressTwins(nodes: readonly PictureNode[], veil = '', filtered = false): void {
  for (const node of nodes.toReversed()) {
    const { element, definition, props } = node;
    const styles = stylesNow(node);
    const filters = definition.role === 'filter' && (props.enabled === undefined || !!props.enabled);
    if (node.liveProps.some(({ live }) => live)) Object.assign(element.style, styles);
    if (definition.role === 'source') element.style.filter = veil;
    if (node.isPrivate) element.style.visibility = filtered ? 'hidden' : '';

    // A backdrop filter leaves the edges of a cut-out sharp, so what it hides takes the filter as well.
    if (node.adjusts && definition.conceals) veil += ` ${styles.backdropFilter ?? ''}`;
    if (node.adjusts) filtered ||= filters;
    dressTwins(node.children, veil, filtered || filters);
  }
}
