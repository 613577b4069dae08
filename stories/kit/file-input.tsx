export interface FileInputProps {
  accept: string;
  className: string;
  onFile(file: File): void;
}

/** Chooses one file. The label around it is what people see. */
export function FileInput({ onFile, ...attributes }: FileInputProps) {
  return (
    <input
      type="file"
      {...attributes}
      onChange={({ target }) => {
        const file = target.files?.[0];
        // Emptied, the input reports the same file if it is chosen again.
        target.value = '';
        if (file) onFile(file);
      }}
    />
  );
}
