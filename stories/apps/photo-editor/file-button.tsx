interface FileButtonProps {
  accept: string;
  children: string;
  onFile(file: File): void;
}

export function FileButton({ accept, children, onFile }: FileButtonProps) {
  return (
    <label className="editor-file">
      <input
        type="file"
        className="covering-input"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied, the input reports the same file if it is chosen again.
          target.value = '';
          if (file) onFile(file);
        }}
      />
      {children}
    </label>
  );
}
