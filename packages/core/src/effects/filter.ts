import { Problem } from '../errors.js';
import { apply } from '../plan/fuse.js';
import type { Step } from '../plan/step.js';
import { equal } from '../props/equal.js';
import type { LiveProp } from '../props/live-prop.js';
import type { Schema } from '../props/schema.js';
import { concealTwins } from '../tree/conceal.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import { filterStep, glslOf } from './code-step.js';
import { definitionOf, type Effect, type EffectBasics, type EffectCode, type Shaped } from './effect.js';

const isAtNeutral = ({ spec: { neutral, type }, checked, value }: LiveProp) =>
  neutral === undefined || equal(type === 'color' ? checked : value, neutral);

/** `basics`, with the `neutral` that its schema implies where it gives none. */
export function withNeutral<S extends Schema, State>(basics: EffectBasics<S, State>): EffectBasics<S, State> {
  const isImplied = !basics.neutral && Object.values(basics.props ?? {}).some(({ neutral }) => neutral !== undefined);
  return isImplied ? { ...basics, neutral: (_, { node }) => node.liveProps.every(isAtNeutral) } : basics;
}

/** What filters of one pass and of several have in common. */
export const filterOf = <S extends Schema, State>(
  basics: EffectBasics<S, State>,
  create: (effect: Effect<S, State>) => Behaviour,
): Definition<S> =>
  definitionOf('filter', withNeutral(basics), (effect) => {
    if (basics.conceals) effect.node.stage.conceal = concealTwins;
    return create(effect);
  });

/** `step`, which its shader skips while `isOn` returns false. */
const switched = (step: Step, isOn: () => boolean): Step => ({
  ...step,
  uniforms: { ...step.uniforms, undulaOn: { type: 'bool', value: isOn } },
  call: step.kind === 'color' ? 'undulaOn?undulaOwn(color,uv):color' : 'undulaOn?undulaOwn(uv):uv',
});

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
        const needsSwitch = skippable && !spec.exactAtNeutral;
        return apply(needsSwitch ? switched(step, () => effect.node.activity === 'on') : step, inputs.input);
      },
    );
    return Object.assign(behaviour, { skippable });
  });
}
