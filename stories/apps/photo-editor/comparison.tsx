import { useState, type CSSProperties, type Ref } from 'react';
import { ImageTexture, WebGLCanvas, type CanvasHandle, type UndulaError } from 'undula';
import { EditedPhoto, type Edits } from './edits.js';
import type { Photo } from './files.js';

interface ComparisonProps {
  /** The canvas of the edited photo. CSS does the splitting, so its pixels are the whole result. */
  ref: Ref<CanvasHandle>;
  photo: Photo;
  edits: Edits;
  onError(error: UndulaError): void;
}

export function Comparison({ ref, photo, edits, onError }: ComparisonProps) {
  const [split, setSplit] = useState(35);
  const style = { '--split': `${split}%`, '--shape': photo.width / photo.height } as CSSProperties;
  return (
    <div className="editor-comparison" style={style}>
      <WebGLCanvas
        className="editor-before"
        alt={`${photo.file.name}, before your edits`}
        overlay={<span className="on-picture">Before</span>}
        onError={onError}
      >
        <ImageTexture src={photo.file} />
      </WebGLCanvas>
      <WebGLCanvas
        ref={ref}
        className="editor-after"
        alt={`${photo.file.name}, after your edits`}
        designWidth="source"
        overlay={<span className="on-picture">After</span>}
        onError={onError}
      >
        <EditedPhoto photo={photo} edits={edits} />
      </WebGLCanvas>
      <div className="editor-divider" />
      <input
        type="range"
        className="covering-input"
        aria-label="Before and after"
        aria-valuetext={`${split}% shows the original`}
        value={split}
        onChange={({ target }) => setSplit(target.valueAsNumber)}
      />
    </div>
  );
}
