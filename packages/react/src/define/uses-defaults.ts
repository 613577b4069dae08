import type { EffectContext } from '../../../core/src/index.js';

/**
 * Whether the props `names` are sure to be at their defaults, so that a shader may have those as constants. It asks
 * what was given and not its value, so no new value links. Under `ease`, one may still be on its way to its default.
 */
export function usesDefaults({ node: { props } }: Pick<EffectContext, 'node'>, names: readonly string[]): boolean {
  for (let i = 0, name; (name = names[i++]);) if (props[name] !== undefined) return false;
  return !props.ease;
}
