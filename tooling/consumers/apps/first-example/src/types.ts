import type { ComponentProps } from 'react';
import type { ConvolutionFilter, RippleMesh } from 'undula';

type Refuses<Prop, Value> = [Value] extends [Prop] ? false : true;

// Declarations that fail to resolve become `any`, under which the example would pass too.
export const refusesText: Refuses<ComponentProps<typeof RippleMesh>['amplitude'], 'high'> = true;
export const refusesUnknownPreset: Refuses<ComponentProps<typeof ConvolutionFilter>['kernel'], 'sharpest'> = true;
