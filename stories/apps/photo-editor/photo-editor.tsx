import { useEffect, useRef, useState } from 'react';
import { checkLut, type CanvasHandle } from 'undula';
import { download } from '../../kit/download.js';
import { reasonOf } from '../../kit/reason.js';
import { useFileDrop } from '../../kit/use-file-drop.js';
import { AppBar } from '../app-bar.js';
import { Comparison } from './comparison.js';
import { NO_EDITS, type Edits } from './edits.js';
import { FileButton } from './file-button.js';
import { makeSample, openPhoto, type Photo } from './files.js';
import { Histogram } from './histogram.js';
import { Panel, TEAL_AND_AMBER } from './panel.js';
import './photo-editor.css';

const FIRST_EDITS: Edits = { ...NO_EDITS, contrast: 20, shadows: -20, vignette: 20, lut: TEAL_AND_AMBER };
const FORMATS = { JPEG: 'image/jpeg', PNG: 'image/png' };
const HISTOGRAM_WIDTH = 160;

type Format = keyof typeof FORMATS;

const describe = ({ file, width, height }: Photo) =>
  `${file.name} · ${width} × ${height} · ${Number(((width * height) / 1e6).toPrecision(2))} megapixels`;

export function PhotoEditor() {
  const canvas = useRef<CanvasHandle>(null);
  const latestPhotoFile = useRef<File>(undefined);
  const [photo, setPhoto] = useState<Photo>();
  const [edits, setEdits] = useState(FIRST_EDITS);
  const [pixels, setPixels] = useState<ImageData>();
  const [format, setFormat] = useState<Format>('JPEG');
  const [isExporting, setExporting] = useState(false);
  const [problem, setProblem] = useState('');
  const edit = (changes: Partial<Edits>) => setEdits((old) => ({ ...old, ...changes }));

  const needsSample = !photo;
  useEffect(() => {
    if (!needsSample) return;
    const making = new AbortController();
    makeSample(making.signal).then(
      (sample) => setPhoto((opened) => opened ?? sample),
      (thrown) => making.signal.aborted || setProblem(`The sample could not be made. ${reasonOf(thrown)}`),
    );
    return () => making.abort();
  }, [needsSample]);

  useEffect(() => {
    const reading = new AbortController();
    // It rejects when a newer edit takes over, or for a failure that the canvas reports itself.
    canvas.current?.readPixels({ width: HISTOGRAM_WIDTH, signal: reading.signal }).then(setPixels, () => {});
    return () => reading.abort();
  }, [photo, edits]);

  async function open(file: File, isLut = /\.cube$/i.test(file.name)) {
    setProblem('');
    try {
      if (isLut) {
        await checkLut(file);
        edit({ lut: file });
      } else {
        latestPhotoFile.current = file;
        const opened = await openPhoto(file);
        if (latestPhotoFile.current === file) setPhoto(opened);
      }
    } catch (thrown) {
      setProblem(`That file was not opened. ${reasonOf(thrown)}`);
    }
  }

  async function save() {
    if (!photo || !canvas.current || isExporting) return;
    setProblem('');
    setExporting(true);
    try {
      const blob = await canvas.current.snapshot({ width: 'source', type: FORMATS[format], quality: 0.92 });
      download(blob, `${photo.file.name.replace(/\.[^.]*$/, '')}-edited.${format.toLowerCase()}`);
    } catch (thrown) {
      setProblem(`The photo was not exported. ${reasonOf(thrown)}`);
    }
    setExporting(false);
  }

  const isDraggedOver = useFileDrop((files) => files.forEach((file) => open(file)));

  return (
    <div className="editor" data-dragged-over={isDraggedOver}>
      <AppBar title={<h1>Photo editor</h1>}>
        <FileButton accept="image/*" onFile={open}>
          Open photo
        </FileButton>
        <select aria-label="Format" value={format} onChange={({ target }) => setFormat(target.value as Format)}>
          {Object.keys(FORMATS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button className="primary" disabled={!photo} aria-disabled={isExporting} onClick={save}>
          {isExporting ? 'Exporting…' : 'Export'}
        </button>
      </AppBar>
      <main>
        <div className="editor-stage">
          <div className="editor-table">
            {photo && (
              <Comparison ref={canvas} photo={photo} edits={edits} onError={(error) => setProblem(reasonOf(error))} />
            )}
          </div>
          <p role="alert" className="problem">
            {problem}
          </p>
          <p role="status" className="caption">
            {photo ? describe(photo) : 'Making a 24-megapixel sample. You can open or drop a photo of your own.'}
          </p>
        </div>
        <div className="editor-panel">
          <Histogram pixels={pixels} />
          <Panel edits={edits} onEdit={edit} onFile={(file) => open(file, true)} />
          <button onClick={() => setEdits(NO_EDITS)}>Reset all</button>
        </div>
      </main>
    </div>
  );
}
