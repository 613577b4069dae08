import { Problem } from '../errors.js';
import { flatten, readable } from '../plan/fuse.js';
import { privateHelpers } from '../plan/declared-names.js';
import type { Picture, Sampler, Step, StepOwner, Uniform } from '../plan/step.js';
import { transparentStep } from '../plan/transparent.js';
import { givenName, type TransitionParameter, type TransitionProgram } from './transition-source.js';

/** Values for the uniforms that a transition declares. */
export type TransitionUniforms = Readonly<Record<string, number | boolean | readonly (number | boolean)[] | undefined>>;

/** gl-transitions count `uv` from the bottom left. */
const PRELUDE = /* glsl */ `
vec2 undulaUpright(vec2 uv) {
  return vec2(uv.x, 1.0 - uv.y);
}
vec4 getFromColor(vec2 uv) {
  return undulaFrom(undulaUpright(uv));
}
vec4 getToColor(vec2 uv) {
  return undulaTo(undulaUpright(uv));
}
vec4 texture2D(sampler2D undulaMap, vec2 uv) {
  return textureLod(undulaMap, undulaUpright(uv), 0.0);
}
`;

/** A shader that is a little off at its ends would otherwise stay so for as long as it rests there. */
const EXACT_ENDS = /* glsl */ `
  if (progress <= 0.0) return undulaFrom(uv);
  if (progress >= 1.0) return undulaTo(uv);
`;

function numbersFor({ name, count }: TransitionParameter, given: TransitionUniforms): number[] | undefined {
  const numbers = [Object.hasOwn(given, name) ? given[name] : undefined].flat().map((part) => Number(part ?? NaN));
  return numbers.length === count && numbers.every(Number.isFinite) ? numbers : undefined;
}

/** Throws a Problem for the first of the `given` uniforms that the program has no use for. */
export function checkUniforms({ parameters }: TransitionProgram, given: TransitionUniforms): void {
  for (const [name, value] of Object.entries(given)) {
    const parameter = parameters.find((candidate) => candidate.name === name);
    if (value === undefined || (parameter && numbersFor(parameter, given))) continue;
    const reason = parameter
      ? `is ${String(value)}, but must be ${parameter.count > 1 ? `${parameter.count} numbers` : 'one number'}`
      : `is not among the effect's, which are: ${parameters.map((known) => known.name).join(', ') || 'none'}`;
    throw new Problem('invalid-prop', `uniforms.${name} ${reason}`);
  }
}

export interface TransitionInputs {
  from: Picture;
  to: Picture;
  /** What the program's `sampler2D` uniforms read. Without it they read `from`. */
  map: Picture;
  progress(): number;
  uniforms(): TransitionUniforms;
}

/** The step that runs `program` between two pictures. */
export function transitionStep(owner: StepOwner, program: TransitionProgram, inputs: TransitionInputs): Step {
  const orNothing = (picture: Picture): Picture => (picture.length ? picture : [transparentStep(owner)]);
  const uniforms: Record<string, Uniform> = {
    progress: { type: 'float', value: inputs.progress },
    ratio: { type: 'float', value: () => owner.box.width / owner.box.height },
  };
  for (const parameter of program.parameters) {
    const value = () => {
      const numbers = numbersFor(parameter, inputs.uniforms()) ?? parameter.initial;
      return parameter.count > 1 ? numbers : numbers[0];
    };
    uniforms[givenName(parameter.name)] = { type: parameter.carrier, value };
  }
  const reader = program.onPixels ? program : ({ kind: 'sample' } as const);
  const { input } = flatten(orNothing(inputs.map.length ? inputs.map : inputs.from)).samplers?.map as Sampler;

  return {
    kind: 'generate',
    owner,
    ...privateHelpers(`${PRELUDE}\n#line 1\n${program.glsl}`),
    body: `${EXACT_ENDS}${program.setup}return transition(undulaUpright(uv));`,
    uniforms,
    samplers: Object.fromEntries(program.maps.map((name) => [name, { input }])),
    reads: { undulaFrom: readable(orNothing(inputs.from), reader), undulaTo: readable(orNothing(inputs.to), reader) },
    cost: 4,
  };
}
