import { radians } from '../angles.js';
import { wrapTime } from '../page/clock.js';
import type { Uniform, UniformValue } from '../plan/step.js';
import { COUNTS } from '../props/check.js';
import type { PictureNode } from '../tree/node.js';

/** A uniform for each prop that GLSL can hold, and one for the effect's `time`. */
export function propUniforms(node: PictureNode, time: () => number): Record<string, Uniform> {
  const uniforms: Record<string, Uniform> = { time: { type: 'float', value: () => wrapTime(time()) } };
  for (const { name, spec } of node.liveProps) {
    const { type } = spec;
    const value = () => node.values[name] as never;
    const add = (glslType: string, convert: () => UniformValue = value, suffix = '') =>
      (uniforms[name + suffix] = { type: glslType, value: convert });
    if (type === 'angle') add('float', () => radians(value()));
    else if (type === 'enum') add('int', () => spec.options.indexOf(value()));
    else if (type === 'boolean') add('bool');
    else if (type === 'color') add('vec4');
    else if (type === 'colors') {
      add(`vec4[${spec.max}]`);
      add('int', () => (value() as number[]).length / 4, 'Count');
    } else if (COUNTS[type]) add(COUNTS[type] > 1 ? `vec${COUNTS[type]}` : 'float');
  }
  return uniforms;
}
