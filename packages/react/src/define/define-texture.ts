'use client';

import { textureDefinition, type Schema, type TextureSpec } from '../../../core/src/index.js';
import { createComponent, type HandleOf, type PictureComponent, type PictureProps } from './component.js';

/** Makes a picture from the GLSL body of a function that returns the colour at `uv`. */
export function defineTexture<const S extends Schema = Record<never, never>, State = unknown, Shape = unknown>(
  spec: TextureSpec<S, State, Shape>,
): PictureComponent<S, PictureProps, HandleOf<State>> {
  return createComponent(textureDefinition(spec));
}
