import type { ReactNode } from 'react';
import { FileInput, type FileInputProps } from '../kit/file-input.js';

export function FileButton({ className, children, ...input }: FileInputProps & { children: ReactNode }) {
  return (
    <label className={`pg-file ${className}`}>
      {children}
      <FileInput className="pg-unseen" {...input} />
    </label>
  );
}
