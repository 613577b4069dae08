import { useState, type CSSProperties, type InputHTMLAttributes, type ReactNode } from 'react';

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

interface RangeProps extends Attributes {
  value: number;
  onChange(value: number): void;
}

export function RangeInput({ value, onChange, ...attributes }: RangeProps) {
  const [min, max] = [Number(attributes.min), Number(attributes.max)];
  return (
    <input
      type="range"
      {...attributes}
      style={{ '--share': (value - min) / (max - min) } as CSSProperties}
      value={value}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}

interface FileButtonProps {
  accept: string;
  className: string;
  children: ReactNode;
  onFile(file: File): void;
}

export function FileButton({ accept, className, children, onFile }: FileButtonProps) {
  return (
    <label className={`pg-file ${className}`}>
      {children}
      <input
        type="file"
        className="pg-unseen"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise the same file could not be chosen twice.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
