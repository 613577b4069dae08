import { readable } from '../plan/fuse.js';
import { privateHelpers } from '../plan/declared-names.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Edge, Sampler, Step, Uniform } from '../plan/step.js';
import { transparentStep } from '../plan/transparent.js';
import type { Schema } from '../props/schema.js';
import type { Effect, EffectCode } from './effect.js';

const DEFAULT_COST = 16;

/** A new step, to which its maker may add uniforms. */
type CodeStep = Step & { readonly uniforms: Record<string, Uniform> };

export const glslOf = <S extends Schema, State>(code: EffectCode<S, State>) => [
  code.color,
  code.warp,
  code.sample,
  code.helpers,
];

/** A step that runs an effect's `body`, with its props in scope. An absent `picture` prop reads as transparent. */
export function codeStep<S extends Schema, State>(
  effect: Effect<S, State>,
  kind: Step['kind'],
  body: string,
  code: EffectCode<S, State>,
  { slot }: PlanInputs,
): CodeStep {
  const { node: owner, props } = effect;
  const { onPixels, edge = props.edge as Edge, cost = kind === 'color' || kind === 'warp' ? 0 : DEFAULT_COST } = code;
  const uniforms = effect.uniforms(code.uniforms);
  const samplers: Record<string, Sampler> = {};
  const reads: Record<string, Step> = {};
  // In a colour step, `color` is the pixel.
  if (kind === 'color') delete uniforms.color;
  for (const [name, uniform] of Object.entries(code.uniforms ?? {})) {
    if ('media' in uniform) samplers[name] = { ...uniform, input: uniform.media(props, effect) };
  }
  for (const { name, spec } of owner.liveProps) {
    if (spec.type === 'colors') {
      const channels = () => props[name] as number[] | undefined;
      uniforms[name] = { type: `vec4[${spec.max}]`, value: channels };
      uniforms[`${name}Count`] = { type: 'int', value: () => (channels()?.length ?? 0) / 4 };
    }
    if (spec.type !== 'picture') continue;
    const picture = slot(name);
    reads[name] = picture.length ? readable(picture) : transparentStep(owner);
  }
  // Its macros must not reach the steps after it.
  for (const [, name] of body.matchAll(/#\s*define\s+(\w+)/g)) body += `\n#undef ${name}`;
  return { ...privateHelpers(code.helpers), kind, owner, body, uniforms, samplers, reads, edge, onPixels, cost };
}

/** The step for whichever of `color`, `warp` and `sample` the code gives. */
export function filterStep<S extends Schema, State>(
  effect: Effect<S, State>,
  code: EffectCode<S, State>,
  inputs: PlanInputs,
): CodeStep {
  const kind = code.color ? 'color' : code.warp ? 'warp' : 'sample';
  return codeStep(effect, kind, code[kind] ?? '', code, inputs);
}
