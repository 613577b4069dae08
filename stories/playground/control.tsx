import { useId, type ComponentType } from 'react';
import type { PropSpec } from 'undula';
import { sliderOf } from '../kit/controls.js';
import { RangeInput } from '../kit/slider.js';
import { DraftInput, NumberInput, WeightsGrid } from '../kit/typed-inputs.js';
import { helpFor, inWords, schemaOf } from './catalog.js';
import { CurveControl, KernelControl, LutControl, TextControl } from './data-controls.js';
import type { ControlProps } from './data-controls.js';
import { IconButton } from './icon.js';
import type { Step } from './look.js';
import { MAPS } from './picture.js';
import { Prose } from './prose.js';

type Props<Value> = ControlProps<Value> & { prop: string; spec: PropSpec };

const UNITS: Partial<Record<PropSpec['type'], string>> = { length: 'px', angle: '°' };

/** Where the sliders of a mesh's props rest while they are not set. */
const RESTS: Partial<Record<string, number>> = { scale: 1, size: 1.5 };

/** A point with a `range` is a distance or a factor, not a place in the picture. */
export const isPlace = (spec: PropSpec) => spec.type === 'point' && !spec.range && !!spec.default;

function NumberControl({ label, help, spec, value, onChange }: Props<number | undefined>) {
  const slider = sliderOf(spec);
  const { min, max } = spec as { min?: number; max?: number };
  return (
    <>
      <NumberInput aria-label={`${label}, exact value`} {...{ min, max, value, onChange }} />
      <RangeInput
        className="pg-wide"
        aria-label={label}
        aria-describedby={help}
        {...slider}
        value={value ?? 1}
        onChange={onChange}
      />
    </>
  );
}

function AxesControl({ label, help, prop, spec, value, onChange }: Props<readonly number[] | undefined>) {
  const span = sliderOf({ type: 'number', range: 'range' in spec ? spec.range : undefined });
  const rest = RESTS[prop] ?? 0;
  const axes = spec.type === 'point' ? ['x', 'y'] : ['x', 'y', 'z'];
  const numbers = value ?? axes.map(() => rest);
  return axes.map((axis, index) => {
    const set = (next: number) => onChange(numbers.map((old, at) => (at === index ? next : old)));
    return (
      <div key={axis} className="pg-axis pg-wide">
        <span aria-hidden>{axis}</span>
        <RangeInput
          aria-label={`${label} ${axis}`}
          aria-describedby={help}
          {...span}
          value={numbers[index] ?? rest}
          onChange={set}
        />
        <NumberInput aria-label={`${label} ${axis}, exact value`} value={value?.[index]} onChange={set} />
      </div>
    );
  });
}

/** A colour well takes only six hex digits. */
function hexOf(color: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [...channels] = context.getImageData(0, 0, 1, 1).data.subarray(0, 3);
  return `#${channels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

function ColorControl({ label, help, value, onChange }: Props<string | undefined>) {
  const accept = (text: string) => {
    // A variable or a keyword such as `inherit` would be another colour on the page that the code is copied to.
    const isColor = CSS.supports('color', `color-mix(in srgb, ${text}, red)`) && !/var\(|current/i.test(text);
    const isValid = isColor && CSS.supports('color', text);
    if (isValid) onChange(text.trim());
    return isValid;
  };
  return (
    <span className="pg-color">
      <DraftInput aria-label={`${label}, as CSS`} placeholder="auto" value={value ?? ''} accept={accept} />
      <input
        type="color"
        aria-label={label}
        aria-describedby={help}
        value={hexOf(value ?? 'white')}
        onChange={({ target }) => onChange(target.value)}
      />
    </span>
  );
}

function BooleanControl({ label, help, value, onChange }: Props<boolean | undefined>) {
  return (
    <input
      type="checkbox"
      role="switch"
      aria-label={label}
      aria-describedby={help}
      checked={!!value}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

function ChoiceControl({ label, help, spec, value, onChange }: Props<string | undefined>) {
  const options = spec.type === 'enum' ? spec.options : Object.keys(MAPS);
  return (
    <select
      aria-label={label}
      aria-describedby={help}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      {spec.default === undefined && <option value="">{spec.type === 'picture' ? 'None' : 'auto'}</option>}
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

/** Whether a boolean with no default is on depends on other props, so it has a third state. */
function OptionalBooleanControl({ value, onChange, ...props }: Props<boolean | undefined>) {
  return (
    <ChoiceControl
      {...props}
      spec={{ type: 'enum', options: ['true', 'false'] }}
      value={value?.toString()}
      onChange={(choice) => onChange(choice && choice === 'true')}
    />
  );
}

function editorOf(prop: string, spec: PropSpec): ComponentType<never> | undefined {
  if (sliderOf(spec)) return NumberControl;
  if (spec.type === 'point' || spec.type === 'vector') return AxesControl;
  if (spec.type === 'color') return ColorControl;
  if (spec.type === 'boolean') return spec.default === undefined ? OptionalBooleanControl : BooleanControl;
  if (spec.type === 'enum' || spec.type === 'picture') return ChoiceControl;
  if (prop === 'kernel') return KernelControl;
  if (prop === 'matrix') return WeightsGrid;
  if (prop === 'src') return LutControl;
  if (/^(rgb|red|green|blue)$/.test(prop)) return CurveControl;
  return typeof spec.default === 'string' ? TextControl : undefined;
}

/** One prop of a step: its name, an editor that suits its schema, and its line from the reference. */
export function Control({ step, prop, onChange }: { step: Step; prop: string; onChange(value: unknown): void }) {
  const help = useId();
  const spec = schemaOf(step.name)[prop] as PropSpec;
  const Editor = editorOf(prop, spec) as ComponentType<Props<unknown>> | undefined;
  if (!Editor) return null;

  const label = inWords(prop);
  const isChanged = prop in step.props;
  return (
    <div className="pg-control" data-prop={prop}>
      <span className="pg-control-name">
        {label}
        <small>{UNITS[spec.type]}</small>
        <IconButton
          icon="reset"
          label={`Reset ${label}`}
          tabIndex={isChanged ? 0 : -1}
          onClick={isChanged ? () => onChange(undefined) : undefined}
        />
      </span>
      <Editor {...{ label, help, prop, spec, onChange }} value={step.props[prop] ?? spec.default} />
      <p id={help} className="pg-help pg-wide">
        <Prose text={helpFor(step.name, prop)} />
      </p>
    </div>
  );
}
