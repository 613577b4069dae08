import { canBeLive, checkProp, currentValue } from '../props/check.js';
import type { CssValues, Props } from '../props/schema.js';
import { RESTING_FRAME } from '../props/frame.js';
import type { Definition } from './definition.js';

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
