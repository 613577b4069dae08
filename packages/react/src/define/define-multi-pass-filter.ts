'use client';

import { multiPassDefinition, type MultiPassSpec, type Schema } from '../../../core/src/index.js';
import { createComponent, type FilterProps, type HandleOf, type PictureComponent } from './component.js';

/** Makes a filter that takes several passes, or remembers earlier frames. */
export function defineMultiPassFilter<const S extends Schema = Record<never, never>, State = unknown, Shape = unknown>(
  spec: MultiPassSpec<S, State, Shape>,
): PictureComponent<S, FilterProps, HandleOf<State>> {
  return createComponent(multiPassDefinition(spec));
}
