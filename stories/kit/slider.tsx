import type { CSSProperties, InputHTMLAttributes } from 'react';
import type { PropSpec } from 'undula';
import { sliderOf } from './controls.js';

interface RangeProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  value: number;
  onChange(value: number): void;
}

export function RangeInput({ value, onChange, className = '', ...attributes }: RangeProps) {
  const [min, max] = [Number(attributes.min), Number(attributes.max)];
  const shareAt = (number: number) => (number - min) / (max - min);
  return (
    <input
      type="range"
      {...attributes}
      className={`range ${className}`}
      style={{ '--from': shareAt(Math.min(value, 0)), '--to': shareAt(Math.max(value, 0)) } as CSSProperties}
      value={value}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}

export interface SliderProps {
  name: string;
  spec: PropSpec;
  value: number;
  onChange(value: number): void;
}

/** A slider on the page for one number of a schema. */
export function Slider({ name, spec, value, onChange }: SliderProps) {
  return (
    <label className="slider">
      <span>{name}</span>
      <span aria-hidden>{value}</span>
      <RangeInput {...sliderOf(spec)} value={value} onChange={onChange} />
    </label>
  );
}
