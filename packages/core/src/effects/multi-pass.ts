import { memoryOf } from '../gl/memory.js';
import { apply } from '../plan/apply.js';
import { flatten, readable, readTexture } from '../plan/fuse.js';
import { mentions } from '../plan/glsl-names.js';
import type { PlanInputs } from '../plan/planner.js';
import {
  allPasses,
  fusedSteps,
  ownersOf,
  type PassOptions,
  type Picture,
  type Step,
  type StepOwner,
} from '../plan/step.js';
import { transparentStep } from '../plan/transparent.js';
import type { Schema, Values } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import { filterStep, glslOf } from './code-step.js';
import type { Effect, EffectBasics, EffectCode, EffectContext, Shaped } from './effect.js';
import { filterOf } from './filter.js';

/**
 * One pass of a filter. Its GLSL reads the pass before as `source(uv)`, the filter's input as `original(uv)`, and any
 * earlier pass by its `name`. The last pass is the filter's picture.
 */
export interface EffectPass<S extends Schema, State>
  extends EffectCode<S, State>, Pick<PassOptions, 'float' | 'nearest'> {
  /** The size of its result as a share of the picture's: one number, or one for each axis. */
  scale?: number | readonly [x: number, y: number];
  /** Lets later passes read its result as a function of this name. */
  name?: string;
  /** Its result is data and not a colour, so it is left as it is. With `float` it may be negative or above 1. */
  raw?: boolean;
  /** Lets it read its own last result as `previous(uv)`, which starts transparent. */
  memory?: boolean;
  /**
   * For a pass with memory: how many times to run on this frame, counted in its GLSL by the int `run`. 0 keeps its last
   * result. `inputVersion` is another number whenever the filter's input has changed.
   */
  repeat?(props: Values<S>, context: EffectContext<S, State>, inputVersion: number): number;
  /** It depends only on the shape and on the pictures that it reads, so a change of props does not draw it again. */
  steady?: boolean;
  /** It reads `original` only at the centres of pixels, which is faster. */
  originalOnPixels?: boolean;
  /** It relies on its input having one texel for each pixel, as merged taps do. */
  needsPixels?: boolean;
}

/** The empty tuple makes TypeScript check each pass by itself, so that they may have different uniforms. */
type Passes<S extends Schema, State> = readonly EffectPass<S, State>[] | readonly [];

export interface MultiPassSpec<S extends Schema, State, Shape>
  extends EffectBasics<S, State>, Pick<Shaped<S, State, Shape, never>, 'shape'> {
  /** Runs again whenever `shape` returns something new, and must depend on nothing else. */
  passes(shape: Shape): Passes<S, State>;
}

const addStamp = (sum: number, { stamp }: StepOwner) => sum + stamp;

function planPasses<S extends Schema, State>(
  effect: Effect<S, State>,
  passes: readonly EffectPass<S, State>[],
  inputs: PlanInputs,
): Picture {
  const owner = effect.node;
  const [first] = passes;
  // A trail goes on fading after its input has gone.
  const nothing: Picture = [transparentStep(owner)];
  let picture = inputs.input.length || !passes.some(({ memory }) => memory) ? inputs.input : nothing;
  if (!first || !picture.length) return picture;

  const uses = (pass: EffectPass<S, State>, name: string) => mentions(glslOf(pass).join('\n'), name);
  const named: Record<string, Step> = {};
  // Memory covers the whole box, which a mesh that it was fused with may not.
  const lacksCover = first.memory && picture.some((layer) => [...fusedSteps(layer)].some(({ drawer }) => drawer));
  if (first.sample || lacksCover || passes.some((pass) => uses(pass, 'original'))) {
    // Made readable once, so that every pass which reads it shares one target.
    picture = [(named.original = readable(picture, filterStep(effect, first, inputs), first.needsPixels))];
  }

  const steadyOwner: StepOwner = {
    actsFor: owner,
    id: owner.id,
    stamp: owner.stamp,
    moving: false,
    get box() {
      return owner.box;
    },
    uploadFailed: (problem) => owner.uploadFailed(problem),
  };
  const inputOwners = [...allPasses({ layers: inputs.input, owner })].flatMap(({ layers }) => ownersOf(layers));

  passes.forEach((pass, index) => {
    const { name, scale: share = 1, float, nearest, raw, memory, repeat } = pass;
    const scale = share === 1 ? undefined : typeof share === 'number' ? ([share, share] as const) : share;
    const own = filterStep(effect, pass, inputs);
    const reads = { ...own.reads };
    for (const [readName, step] of Object.entries(named)) {
      const reader = pass.originalOnPixels && readName === 'original' ? { onPixels: true } : own;
      if (uses(pass, readName)) reads[readName] = readable([step], reader);
    }
    if (memory) reads.previous = readable([readTexture(owner, { input: 'previous' }, true)], own);
    let run = 0;
    const uniforms = repeat ? { ...own.uniforms, run: { type: 'int', value: () => run++ } } : own.uniforms;
    picture = apply({ ...own, owner: pass.steady ? steadyOwner : owner, uniforms, reads, raw }, picture);
    if (index === passes.length - 1 && !memory && !scale) return;

    let count = 0;
    const askRepeat = () => repeat?.(effect.props, effect, inputOwners.reduce(addStamp, 0)) ?? 1;
    const runs = () => {
      run = 0;
      if (owner.stage.outlet?.replays) return count;
      return (count = owner.guard(askRepeat) ?? 0);
    };
    const remembered = memory ? memoryOf(owner, name ?? `${index}`, runs) : undefined;
    const result = flatten(picture, { scale, float, nearest, memory: remembered });
    if (name) named[name] = result;
    picture = [result];
  });
  return picture;
}

/** A filter that takes several passes, or remembers earlier frames. */
export function multiPassDefinition<S extends Schema, State, Shape>(
  spec: MultiPassSpec<S, State, Shape>,
): Definition<S> {
  return filterOf(spec, (effect) =>
    effect.behaviour(
      spec.shape,
      (shape) => spec.passes(shape).flatMap(glslOf),
      (shape, inputs) => planPasses(effect, spec.passes(shape), inputs),
    ),
  );
}
