import { apply, flatten, readable, readTexture } from '../plan/fuse.js';
import { mentions } from '../plan/glsl-names.js';
import type { PlanInputs } from '../plan/planner.js';
import type { PassOptions, Picture, Step } from '../plan/step.js';
import type { Schema, Values } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import {
  definitionOf,
  glslOf,
  type Effect,
  type EffectBasics,
  type EffectCode,
  type EffectContext,
  type Shaped,
} from './effect.js';

/**
 * One pass of a filter. Its GLSL reads the pass before as `source(uv)`, the filter's input as `original(uv)`, and any
 * earlier pass by its `name`. The last pass is the filter's picture.
 */
export interface EffectPass<S extends Schema, State>
  extends EffectCode<S, State>, Pick<PassOptions, 'scale' | 'float'> {
  name?: string;
  /** Its result is data and not a colour, so it is left as it is. With `float` it may be negative or above 1. */
  raw?: boolean;
  /** Lets it read its own last result as `previous(uv)`, which starts transparent. */
  memory?: boolean;
  /** For a pass with memory: how many times to run on this frame. 0 keeps its last result. */
  repeat?(props: Values<S>, context: EffectContext<S, State>): number;
  /** It relies on its input having one texel for each pixel, as merged taps do. */
  needsPixels?: boolean;
}

export interface MultiPassSpec<S extends Schema, State, Shape>
  extends EffectBasics<S, State>, Pick<Shaped<S, State, Shape, never>, 'shape'> {
  /** Runs again whenever `shape` returns something new, and must depend on nothing else. */
  passes(shape: Shape): readonly EffectPass<S, State>[];
}

function planPasses<S extends Schema, State>(
  effect: Effect<S, State>,
  passes: readonly EffectPass<S, State>[],
  inputs: PlanInputs,
): Picture {
  const owner = effect.node;
  const [first] = passes;
  // A trail goes on fading after its input has gone.
  const nothing: Picture = [{ kind: 'texture', owner, body: 'return vec4(0);' }];
  let picture = inputs.input.length || !passes.some(({ memory }) => memory) ? inputs.input : nothing;
  if (!first || !picture.length) return picture;

  const uses = (pass: EffectPass<S, State>, name: string) => mentions(glslOf(pass).join('\n'), name);
  const named: Record<string, Step> = {};
  if (first.sample || passes.some((pass) => uses(pass, 'original'))) {
    // Made readable once, so that every pass which reads it shares one target.
    picture = [(named.original = readable(picture, effect.filterStep(first, inputs), first.needsPixels))];
  }

  passes.forEach((pass, index) => {
    const { name, scale, float, raw, memory, repeat } = pass;
    const own = effect.filterStep(pass, inputs);
    const reads = { ...own.reads };
    for (const [readName, step] of Object.entries(named))
      if (uses(pass, readName)) reads[readName] = readable([step], own);
    if (memory) reads.previous = readable([readTexture(owner, { input: 'previous' }, true)], own);
    picture = apply({ ...own, reads, raw }, picture);
    if (index === passes.length - 1 && !memory && (scale ?? 1) === 1) return;

    const runs = repeat && (() => owner.guard(() => repeat(effect.props, effect)) ?? 0);
    const result = flatten(picture, { scale, float, memory: memory ? (name ?? `${index}`) : undefined, repeat: runs });
    if (name) named[name] = result;
    picture = [result];
  });
  return picture;
}

/** A filter that takes several passes, or remembers earlier frames. */
export function multiPassDefinition<S extends Schema, State, Shape>(
  spec: MultiPassSpec<S, State, Shape>,
): Definition<S> {
  return definitionOf('filter', spec, (effect) =>
    effect.behaviour(
      spec.shape,
      (shape) => spec.passes(shape).flatMap(glslOf),
      (shape, inputs) => planPasses(effect, spec.passes(shape), inputs),
    ),
  );
}
