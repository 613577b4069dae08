import { checkProp, currentValue } from '../props/check.js';
import { canBeLive, type CssValues, type Props } from '../props/schema.js';
import { RESTING_FRAME } from '../props/signals.js';
import type { Definition, StandIn } from './definition.js';

export type Styles = Record<string, string | number | undefined>;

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
