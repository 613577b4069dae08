'use client';

import { filterDefinition, type FilterSpec, type Schema } from '../../../core/src/index.js';
import { createComponent, type FilterProps, type HandleOf, type PictureComponent } from './component.js';

/** Makes a filter from the GLSL body of one function: `color`, `warp` or `sample`. It fuses with its neighbours. */
export function defineFilter<const S extends Schema = Record<never, never>, State = unknown, Shape = unknown>(
  spec: FilterSpec<S, State, Shape>,
): PictureComponent<S, FilterProps, HandleOf<State>> {
  return createComponent(filterDefinition(spec));
}
