import type { Props, Schema } from '../props/schema.js';
import type { Definition, Styles } from '../tree/definition.js';
import { restyleTwins } from '../tree/restyle.js';
import type { EffectBasics, StandIn } from './effect.js';

/** Leaves a soft grey shape, for a concealing filter that CSS has nothing like. */
const VEIL = 'contrast(0) blur(24px)';

/** `definition` with the `standIn` of an effect, which may give a single CSS value, and may throw. */
export function withStandIn<S extends Schema, State>(
  definition: Definition<S>,
  { standIn, conceals }: EffectBasics<S, State>,
  stylesOf: (css: string, props: Props) => Styles,
): Definition<S> {
  if (!standIn && !conceals) return definition;
  return {
    ...definition,
    conceals,
    standIn(values, props, onFailure) {
      let css: StandIn = conceals ? VEIL : undefined;
      try {
        if (standIn) css = standIn(values);
      } catch (thrown) {
        onFailure?.(thrown);
      }
      return typeof css === 'string' ? stylesOf(css, props) : css;
    },
    create(node) {
      node.stage.restyle = restyleTwins;
      return definition.create(node);
    },
  };
}

/** `definition`, whose twin has the `standIn` of a texture. */
export const withBackground = <S extends Schema, State>(definition: Definition<S>, basics: EffectBasics<S, State>) =>
  withStandIn(definition, basics, (background) => ({ background }));
