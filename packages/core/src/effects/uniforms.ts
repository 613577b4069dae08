import { wrapTime } from '../page/clock.js';
import { readable } from '../plan/fuse.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Step, Uniform, UniformValue } from '../plan/step.js';
import type { PropSpec } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';

const GLSL_TYPES: Partial<Record<PropSpec['type'], string>> = {
  number: 'float',
  length: 'float',
  angle: 'float',
  point: 'vec2',
  vector: 'vec3',
  rect: 'vec4',
  color: 'vec4',
  boolean: 'bool',
  enum: 'int',
};

/** A uniform for each prop that GLSL can hold, and one for the effect's `time`. */
export function propUniforms(node: PictureNode, time: () => number): Record<string, Uniform> {
  const uniforms: Record<string, Uniform> = { time: { type: 'float', value: () => wrapTime(time()) } };
  for (const [name, spec] of Object.entries(node.definition.props)) {
    const value = () => node.values[name] as UniformValue | undefined;
    const type = GLSL_TYPES[spec.type];
    if (spec.type === 'angle') uniforms[name] = { type: 'float', value: () => ((value() as number) * Math.PI) / 180 };
    else if (spec.type === 'enum')
      uniforms[name] = { type: 'int', value: () => spec.options.indexOf(node.values[name] as string) };
    else if (type) uniforms[name] = { type, value };
    else if (spec.type === 'colors') {
      uniforms[name] = { type: `vec4[${spec.max}]`, value };
      uniforms[`${name}Count`] = { type: 'int', value: () => (value() as number[]).length / 4 };
    }
  }
  return uniforms;
}

/** For each `picture` prop, the step that reads it. One that is absent or empty reads as transparent. */
export function pictureReads(node: PictureNode, { slot }: PlanInputs): Record<string, Step> {
  const reads: Record<string, Step> = {};
  for (const [name, { type }] of Object.entries(node.definition.props)) {
    if (type !== 'picture') continue;
    const picture = slot(name);
    reads[name] = picture.length ? readable(picture) : { kind: 'texture', owner: node, body: 'return vec4(0);' };
  }
  return reads;
}
