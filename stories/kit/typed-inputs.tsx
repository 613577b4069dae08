import { useState, type InputHTMLAttributes } from 'react';

type Attributes = Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange' | 'accept'>;

interface DraftProps extends Attributes {
  value: string;
  /** Passes on a text that makes sense, and says whether it did. */
  accept(text: string, input: HTMLInputElement): boolean;
}

/** Holds what is being typed, such as "-" or "#f", so that the picture gets only whole values. */
export function DraftInput({ value, accept, ...attributes }: DraftProps) {
  const [draft, setDraft] = useState<{ text: string; isValid: boolean }>();
  return (
    <input
      type="text"
      spellCheck={false}
      autoComplete="off"
      {...attributes}
      value={draft?.text ?? value}
      aria-invalid={draft && !draft.isValid}
      onChange={({ target }) => setDraft({ text: target.value, isValid: accept(target.value, target) })}
      onBlur={() => setDraft(undefined)}
    />
  );
}

interface NumberProps extends Attributes {
  value: number | undefined;
  onChange(value: number): void;
}

export function NumberInput({ value, onChange, ...attributes }: NumberProps) {
  const accept = (_: string, { valueAsNumber, validity }: HTMLInputElement) => {
    const isValid = Number.isFinite(valueAsNumber) && !validity.rangeOverflow && !validity.rangeUnderflow;
    if (isValid) onChange(valueAsNumber);
    return isValid;
  };
  return (
    <DraftInput
      type="number"
      step="any"
      placeholder="auto"
      {...attributes}
      value={String(value ?? '')}
      accept={accept}
    />
  );
}

export type Rows = readonly (readonly number[])[];

interface WeightsProps {
  /** The start of each cell's name, before its row and column. */
  label: string;
  value: Rows;
  onChange(rows: Rows): void;
}

export function WeightsGrid({ label, value: rows, onChange }: WeightsProps) {
  const set = (row: number, column: number, weight: number) =>
    onChange(rows.map((weights, y) => weights.map((old, x) => (y === row && x === column ? weight : old))));
  return (
    <div className="weights" style={{ gridTemplateColumns: `repeat(${rows[0]?.length}, 1fr)` }}>
      {rows.flatMap((weights, row) =>
        weights.map((weight, column) => (
          <NumberInput
            key={`${row} ${column}`}
            aria-label={`${label} row ${row + 1}, column ${column + 1}`}
            value={weight}
            onChange={(next) => set(row, column, next)}
          />
        )),
      )}
    </div>
  );
}
