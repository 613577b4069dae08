import { KERNEL_PRESETS, type KernelPreset, type Point } from 'undula';
import { RangeInput } from '../kit/slider.js';
import { DraftInput, WeightsGrid, type Rows } from '../kit/typed-inputs.js';
import { inWords } from './catalog.js';
import { FileButton } from './file-button.js';

export interface ControlProps<Value> {
  label: string;
  /** The id of its help text. */
  help?: string;
  value: Value;
  onChange(value: unknown): void;
}

export function KernelControl({ label, help, value, onChange }: ControlProps<KernelPreset | Rows>) {
  const isPreset = typeof value === 'string';
  return (
    <>
      <select
        aria-label={label}
        aria-describedby={help}
        value={isPreset ? value : ''}
        onChange={({ target }) => onChange(target.value)}
      >
        {!isPreset && <option value="">Your own</option>}
        {Object.keys(KERNEL_PRESETS).map((name) => (
          <option key={name} value={name}>
            {inWords(name)}
          </option>
        ))}
      </select>
      <WeightsGrid label={label} value={isPreset ? KERNEL_PRESETS[value] : value} onChange={onChange} />
    </>
  );
}

const TONES = ['blacks', 'shadows', 'middle tones', 'highlights', 'whites'];
const STRAIGHT = TONES.map((_, at): Point => [at / (TONES.length - 1), at / (TONES.length - 1)]);

/** Five upright sliders, joined by a line. */
export function CurveControl({ label, value: points = STRAIGHT, onChange }: ControlProps<Point[] | undefined>) {
  const set = (index: number, output: number) =>
    onChange(points.map((point, at) => (at === index ? [point[0], output] : point)));
  return (
    <div className="pg-curve pg-wide" data-channel={label}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
        <polyline points={points.map(([input, output]) => `${input},${1 - output}`).join(' ')} />
      </svg>
      {points.map(([input, output], at) => (
        <RangeInput
          key={input}
          aria-label={`${label} ${TONES[at]}`}
          aria-orientation="vertical"
          min={0}
          max={1}
          step={0.01}
          value={output}
          onChange={(next) => set(at, next)}
        />
      ))}
    </div>
  );
}

export function LutControl({ value, onChange }: ControlProps<File | undefined>) {
  return (
    <FileButton className="pg-button pg-wide" accept=".cube" onFile={onChange}>
      {value ? `Replace ${value.name}` : 'Choose a .cube file'}
    </FileButton>
  );
}

export function TextControl({ label, help, value, onChange }: ControlProps<string>) {
  const accept = (text: string) => {
    if (text) onChange(text);
    return !!text;
  };
  return <DraftInput className="pg-wide" aria-label={label} aria-describedby={help} value={value} accept={accept} />;
}
