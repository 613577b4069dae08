import { Problem } from '../errors.js';
import type { Definition } from '../tree/definition.js';

const positive = (name: string) => (value: number) => {
  if (value > 0 && value < Infinity) return value;
  throw new Problem('invalid-prop', `${name} is ${value}, but must be a number above 0`);
};

const props = {
  time: { type: 'number' },
  background: { type: 'color' },
  paused: { type: 'boolean' },
  maxFps: { type: 'number' },
  reducedMotion: { type: 'enum', options: ['respect', 'ignore'], default: 'respect' },
  dpr: { type: 'number', parse: positive('dpr') },
  designWidth: {
    type: 'data',
    parse: (width: number | 'source') => (width === 'source' ? width : positive('designWidth')(width)),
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
