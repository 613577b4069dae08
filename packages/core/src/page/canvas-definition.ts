import { checkPositive } from '../props/check.js';
import type { Definition } from '../tree/definition.js';

const props = {
  time: { type: 'number' },
  background: { type: 'color' },
  paused: { type: 'boolean' },
  maxFps: { type: 'number' },
  reducedMotion: { type: 'enum', options: ['respect', 'ignore'], default: 'respect' },
  dpr: { type: 'number', parse: (dpr: number) => checkPositive('dpr', dpr) },
  designWidth: {
    type: 'data',
    parse: (width: number | 'source') => (width === 'source' ? width : checkPositive('designWidth', width)),
  },
} as const;

export type CanvasSchema = typeof props;

/** The root of every picture tree. The planner starts from its children, so it has no picture of its own. */
export const canvasDefinition: Definition<CanvasSchema> = {
  name: 'WebGLCanvas',
  role: 'other',
  props,
  // With a `sync`, a change of its props does not wait for a frame.
  create: () => ({ plan: () => [], sync() {} }),
};
