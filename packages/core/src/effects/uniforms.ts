import { radians } from '../angles.js';
import { wrapTime } from '../page/clock.js';
import type { Uniform } from '../plan/step.js';
import { COUNTS } from '../props/check.js';
import type { PictureNode } from '../tree/node.js';

/** A uniform for each prop that GLSL can hold, and one for the effect's `time`. */
export function propUniforms(node: PictureNode, time: () => number): Record<string, Uniform> {
  const uniforms: Record<string, Uniform> = { time: { type: 'float', value: () => wrapTime(time()) } };
  for (const { name, spec } of node.liveProps) {
    const { type } = spec;
    const value = () => node.values[name] as never;
    const count = COUNTS[type];
    if (type === 'angle') uniforms[name] = { type: 'float', value: () => radians(value() ?? 0) };
    else if (type === 'enum') uniforms[name] = { type: 'int', value: () => spec.options.indexOf(value()) };
    else if (type === 'boolean') uniforms[name] = { type: 'bool', value };
    else if (count || type === 'color') uniforms[name] = { type: count === 1 ? 'float' : `vec${count ?? 4}`, value };
  }
  return uniforms;
}
