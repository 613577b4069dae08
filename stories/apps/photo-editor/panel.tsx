import type { ReactNode } from 'react';
import { demoLut } from '../../kit/demo-lut.js';
import { Slider } from '../../kit/slider.js';
import type { Amount, Edits } from './edits.js';
import { FileButton } from './file-button.js';
import { KernelGrid } from './kernel-grid.js';

export const TEAL_AND_AMBER = demoLut();

interface PanelProps {
  edits: Edits;
  onEdit(changes: Partial<Edits>): void;
  onFile(file: File): void;
}

function Tools({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="editor-tools">
      <h2 className="app-label">{title}</h2>
      {children}
    </section>
  );
}

export function Panel({ edits, onEdit, onFile }: PanelProps) {
  const sliders = (least: number, ...names: Amount[]) =>
    names.map((name) => (
      <Slider
        key={name}
        name={name}
        spec={{ type: 'number', range: [least, 100], step: 1 }}
        value={edits[name]}
        onChange={(value) => onEdit({ [name]: value })}
      />
    ));
  const tables = [...new Set([undefined, TEAL_AND_AMBER, edits.lut])];
  return (
    <>
      <Tools title="Light">{sliders(-100, 'exposure', 'contrast', 'shadows', 'highlights')}</Tools>
      <Tools title="Colour">{sliders(-100, 'warmth', 'tint', 'saturation')}</Tools>
      <Tools title="Lookup table">
        <select
          aria-label="Lookup table"
          value={tables.indexOf(edits.lut)}
          onChange={({ target }) => onEdit({ lut: tables[target.selectedIndex] })}
        >
          {tables.map((table, index) => (
            <option key={index} value={index}>
              {table === TEAL_AND_AMBER ? 'Teal, amber' : (table?.name ?? 'None')}
            </option>
          ))}
        </select>
        <FileButton accept=".cube" onFile={onFile}>
          Open .cube
        </FileButton>
        {edits.lut && sliders(0, 'strength')}
      </Tools>
      <Tools title="Kernel">
        <KernelGrid weights={edits.kernel} onChange={(kernel) => onEdit({ kernel })} />
      </Tools>
      <Tools title="Finish">{sliders(0, 'vignette', 'grain')}</Tools>
    </>
  );
}
