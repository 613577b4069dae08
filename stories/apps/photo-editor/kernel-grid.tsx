import { KERNEL_PRESETS } from 'undula';
import { WeightsGrid, type Rows } from '../../kit/typed-inputs.js';
import { NO_EDITS } from './edits.js';

const PRESETS: Record<string, Rows> = {
  None: NO_EDITS.kernel,
  Sharpen: KERNEL_PRESETS.sharpen,
  Soften: KERNEL_PRESETS.boxBlur,
  Emboss: KERNEL_PRESETS.emboss,
  Outline: KERNEL_PRESETS.edge,
};

export function KernelGrid({ weights, onChange }: { weights: Rows; onChange(weights: Rows): void }) {
  const preset = Object.keys(PRESETS).find((name) => String(PRESETS[name]) === String(weights));
  return (
    <div className="editor-kernel">
      <WeightsGrid label="Weight in" value={weights} onChange={onChange} />
      <div>
        <select aria-label="Kernel" value={preset ?? ''} onChange={({ target }) => onChange(PRESETS[target.value]!)}>
          {!preset && <option value="">Custom</option>}
          {Object.keys(PRESETS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <p className="caption">Each pixel becomes a weighted mix of its neighbours.</p>
      </div>
    </div>
  );
}
