import { KERNEL_PRESETS } from 'undula';
import { NO_EDITS, type Weights } from './edits.js';

const PRESETS: Record<string, Weights> = {
  None: NO_EDITS.kernel,
  Sharpen: KERNEL_PRESETS.sharpen,
  Soften: KERNEL_PRESETS.boxBlur,
  Emboss: KERNEL_PRESETS.emboss,
  Outline: KERNEL_PRESETS.edge,
};

export function KernelGrid({ weights, onChange }: { weights: Weights; onChange(weights: Weights): void }) {
  const preset = Object.keys(PRESETS).find((name) => String(PRESETS[name]) === String(weights));
  return (
    <div className="editor-kernel">
      <div className="weights" style={{ gridTemplateColumns: `repeat(${weights.length}, 1fr)` }}>
        {weights.flatMap((row, y) =>
          row.map((weight, x) => (
            <input
              key={`${x} ${y}`}
              type="number"
              step="any"
              aria-label={`Weight in row ${y + 1}, column ${x + 1}`}
              value={weight}
              onChange={({ target }) => onChange(weights.with(y, row.with(x, target.value)))}
            />
          )),
        )}
      </div>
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
