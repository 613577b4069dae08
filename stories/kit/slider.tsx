import type { PropSpec } from 'undula';
import { sliderOf } from './controls.js';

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
      <input type="range" {...sliderOf(spec)} value={value} onChange={({ target }) => onChange(target.valueAsNumber)} />
    </label>
  );
}
