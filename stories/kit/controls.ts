import type { ArgTypes } from '@storybook/react-vite';
import type { PropSpec, Schema } from 'undula';
import { referenceOf } from './reference.js';

export interface Described {
  readonly definition: { readonly name: string; readonly role: string; readonly props: Schema };
}

/** The span and step of a slider for a number. */
export function sliderOf(spec: PropSpec): { min: number; max: number; step: number } | undefined {
  if (spec.type !== 'number' && spec.type !== 'length' && spec.type !== 'angle') return undefined;
  const [min, max] = spec.range ?? [spec.min ?? 0, spec.max ?? (spec.type === 'angle' ? 360 : 1)];
  return { min, max, step: spec.step ?? 10 ** Math.floor(Math.log10((max - min) / 100)) };
}

function controlOf(spec: PropSpec): ArgTypes[string] {
  const slider = sliderOf(spec);
  if (slider) return { control: { type: 'range', ...slider } };
  if (spec.type === 'enum') return { control: 'select', options: spec.options };
  if (spec.type === 'color' || spec.type === 'boolean') return { control: spec.type };
  if (spec.type === 'picture') return { control: false };
  return { control: typeof spec.default === 'string' ? 'text' : 'object' };
}

function documentationOf(component: string, prop: string): ArgTypes[string] {
  const field = referenceOf(component)?.sections[0]?.fields.find(({ name }) => name === prop);
  return {
    description: field?.description,
    table: { type: { summary: field?.type }, defaultValue: { summary: field?.default } },
  };
}

/** The `args` and `argTypes` of a story, from the schema of its component. `names` keeps only those props. */
export function controlsFor({ definition }: Described, names?: readonly string[]) {
  const specs = Object.entries(definition.props).filter(([name]) => names?.includes(name) ?? true);
  return {
    args: Object.fromEntries(
      specs.flatMap(([name, spec]) => (spec.default === undefined ? [] : [[name, spec.default]])),
    ),
    argTypes: Object.fromEntries(
      specs.map(([name, spec]) => [name, { ...controlOf(spec), ...documentationOf(definition.name, name) }]),
    ),
  };
}
