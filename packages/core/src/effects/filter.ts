import { Problem } from '../errors.js';
import { upkeep } from '../on-demand.js';
import type { Stage } from '../page/stage.js';
import { apply } from '../plan/apply.js';
import { equal } from '../props/equal.js';
import type { LiveProp } from '../props/live-prop.js';
import type { Schema } from '../props/schema.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import { filterStep, glslOf } from './code-step.js';
import { definitionOf, type Effect, type EffectBasics, type EffectCode, type Shaped } from './effect.js';
import { withStandIn } from './stand-in.js';

/** Asking the browser for a colour makes it work out styles, which a running frame must not do. */
const neutralColors = new WeakMap<LiveProp, unknown>();

function isAtNeutral(this: Stage, prop: LiveProp): boolean {
  const { neutral, type } = prop.spec;
  if (neutral === undefined) return true;
  if (type.startsWith('color') && (this.mayHaveNewTheme || !neutralColors.get(prop)))
    neutralColors.set(prop, upkeep.module?.readColors(this, neutral as string));
  return equal(prop.value, neutralColors.get(prop) ?? neutral);
}

/** `basics`, with the `neutral` that its schema implies where it gives none. */
export function withNeutral<S extends Schema, State>(basics: EffectBasics<S, State>): EffectBasics<S, State> {
  const isImplied = !basics.neutral && Object.values(basics.props ?? {}).some(({ neutral }) => neutral !== undefined);
  return isImplied ? { ...basics, neutral: (_, { node }) => node.liveProps.every(isAtNeutral, node.stage) } : basics;
}

/** What filters of one pass and of several have in common. */
export const filterOf = <S extends Schema, State>(
  basics: EffectBasics<S, State>,
  create: (effect: Effect<S, State>) => Behaviour,
): Definition<S> =>
  withStandIn(definitionOf('filter', withNeutral(basics), create), basics, (filter, { children }) =>
    children === undefined ? { backdropFilter: filter, WebkitBackdropFilter: filter } : { filter },
  );

export interface FilterSpec<S extends Schema, State, Shape>
  extends EffectBasics<S, State>, EffectCode<S, State>, Shaped<S, State, Shape, EffectCode<S, State>> {
  /** Promises that its GLSL changes nothing at its neutral props, which saves its shader a test for each pixel. */
  exactAtNeutral?: boolean;
}

/** A filter of one step, which fuses with its neighbours. */
export function filterDefinition<S extends Schema, State, Shape>(spec: FilterSpec<S, State, Shape>): Definition<S> {
  const codeOf = (shape: Shape): EffectCode<S, State> => {
    const code = { ...spec, ...spec.code?.(shape) };
    if ([code.color, code.warp, code.sample].filter(Boolean).length === 1) return code;
    throw new Problem('shader-failed', 'a filter needs exactly one of color, warp and sample');
  };
  const skippable = !!withNeutral(spec).neutral && !!(spec.color || spec.warp);

  return filterOf(spec, (effect) => {
    const behaviour = effect.behaviour(
      spec.shape,
      (shape) => glslOf(codeOf(shape)),
      (shape, inputs) => {
        const step = filterStep(effect, codeOf(shape), inputs);
        if (skippable && !spec.exactAtNeutral)
          step.uniforms.undulaOn = { type: 'bool', value: () => effect.node.activity === 'on' };
        return apply(step, inputs.input);
      },
    );
    return Object.assign(behaviour, { skippable });
  });
}
