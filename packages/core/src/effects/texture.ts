import { FROM_STRAIGHT } from '../plan/apply.js';
import type { Schema } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import { codeStep, glslOf } from './code-step.js';
import { definitionOf, type EffectBasics, type EffectCode, type Shaped } from './effect.js';
import { withNeutral } from './filter.js';
import { withBackground } from './stand-in.js';

export interface TextureCode<S extends Schema, State> extends Pick<
  EffectCode<S, State>,
  'helpers' | 'uniforms' | 'edge' | 'cost'
> {
  /** Takes `uv`, and returns the straight-alpha colour there. */
  color?: string;
  /** The same, but returns a premultiplied colour, as its `picture` props do. */
  sample?: string;
}

export interface TextureSpec<S extends Schema, State, Shape>
  extends
    Omit<EffectBasics<S, State>, 'conceals'>,
    TextureCode<S, State>,
    Shaped<S, State, Shape, TextureCode<S, State>> {}

/** A picture made by GLSL alone. */
export function textureDefinition<S extends Schema, State, Shape>(spec: TextureSpec<S, State, Shape>): Definition<S> {
  const codeOf = (shape: Shape): TextureCode<S, State> => ({ ...spec, ...spec.code?.(shape) });
  const definition = definitionOf('source', withNeutral(spec), (effect) =>
    effect.behaviour(
      spec.shape,
      (shape) => glslOf(codeOf(shape)),
      (shape, inputs) => {
        const code = codeOf(shape);
        return [
          {
            ...codeStep(effect, 'generate', code.color ?? code.sample ?? '', code, inputs),
            result: code.color ? FROM_STRAIGHT : undefined,
          },
        ];
      },
    ),
  );
  return withBackground(definition, spec);
}
