import { useState, type InputHTMLAttributes, type ReactNode } from 'react';
import { FileInput, type FileInputProps } from '../kit/file-input.js';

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

export function FileButton({ className, children, ...input }: FileInputProps & { children: ReactNode }) {
  return (
    <label className={`pg-file ${className}`}>
      {children}
      <FileInput className="pg-unseen" {...input} />
    </label>
  );
}
