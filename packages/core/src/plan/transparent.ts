import type { Step, StepOwner } from './step.js';

/** The step to read in place of an empty picture. */
export const transparentStep = (owner: StepOwner): Step => ({ kind: 'texture', owner, body: 'return vec4(0);' });
