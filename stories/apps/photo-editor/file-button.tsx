import { FileInput, type FileInputProps } from '../../kit/file-input.js';

export function FileButton({ children, ...input }: Omit<FileInputProps, 'className'> & { children: string }) {
  return (
    <label className="editor-file">
      <FileInput className="covering-input" {...input} />
      {children}
    </label>
  );
}
