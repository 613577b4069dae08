import { useEffect, useRef, useState, type RefObject } from 'react';
import type { CanvasHandle } from 'undula';
import { download } from '../kit/download.js';
import { reasonOf } from '../kit/reason.js';
import { makeMp4, makePng } from './formats.js';
import { Icon } from './icon.js';
import type { Look } from './look.js';
import { stemOf, type Source } from './sources.js';

const WIDTHS = [1920, 1280, 640];
const SECONDS = [1, 3, 5, 10, 30];
const FORMATS = { PNG: makePng, MP4: makeMp4 };

type Format = keyof typeof FORMATS;

interface Job {
  format: Format;
  controller: AbortController;
  share?: number;
}

interface ExportPanelProps {
  canvas: RefObject<CanvasHandle | null>;
  source: Source;
  look: Look;
  onCopy(): void;
  onNews(text: string): void;
  onProblem(text: string): void;
}

export function ExportPanel({ canvas, source, look, onCopy, onNews, onProblem }: ExportPanelProps) {
  const [wanted, setWanted] = useState(0);
  const [seconds, setSeconds] = useState(5);
  const [job, setJob] = useState<Job>();
  const starter = useRef<HTMLElement>(null);
  const controller = job?.controller;
  useEffect(() => () => controller?.abort(), [controller]);

  const widths = WIDTHS.filter((it) => it < source.width);
  const width = widths.find((it) => it === wanted);

  async function save(format: Format) {
    if (job || !canvas.current) return;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (share: number) => void (signal.aborted || setJob({ format, controller, share }));
    setJob({ format, controller });
    try {
      const file = await FORMATS[format]({ canvas: canvas.current, source, look, width, seconds, signal, onProgress });
      signal.throwIfAborted();
      const name = `${stemOf(source.name)}-undula.${format.toLowerCase()}`;
      download(file, name);
      onNews(`Saved ${name}`);
    } catch (thrown) {
      if (!signal.aborted) onProblem(`The ${format} could not be made. ${reasonOf(thrown)}`);
    }
    if (!signal.aborted) end();
  }

  /** The progress bar goes, and with it the Cancel button, which may have the focus. */
  function end() {
    if (document.activeElement?.closest('.pg-progress')) starter.current?.focus();
    setJob(undefined);
  }

  return (
    <section className="pg-card pg-export" aria-label="Take it with you">
      <h2>Take it with you</h2>
      <div className="pg-export-options">
        <label>
          Size
          <select value={width ?? 0} onChange={({ target }) => setWanted(Number(target.value))}>
            <option value={0}>Full size</option>
            {widths.map((it) => (
              <option key={it} value={it}>
                {it} wide
              </option>
            ))}
          </select>
        </label>
        <label>
          Length
          <select
            disabled={source.kind === 'video'}
            value={seconds}
            onChange={({ target }) => setSeconds(Number(target.value))}
          >
            {SECONDS.map((it) => (
              <option key={it} value={it}>
                {source.kind === 'video' ? 'Whole clip' : `${it} s`}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div className="pg-export-buttons">
        <button className="primary" onClick={onCopy}>
          <Icon name="code" /> Copy JSX
        </button>
        {(Object.keys(FORMATS) as Format[]).map((format) => (
          <button
            key={format}
            aria-label={`Download ${format}`}
            aria-disabled={!!job}
            onClick={({ currentTarget }) => {
              starter.current = currentTarget;
              void save(format);
            }}
          >
            <Icon name="download" /> {format}
          </button>
        ))}
      </div>
      {job && (
        <div className="pg-progress">
          <progress aria-label={`Making the ${job.format}`} value={job.share} />
          <span aria-hidden>{job.share !== undefined && `${Math.floor(100 * job.share)}%`}</span>
          <button
            onClick={() => {
              job.controller.abort();
              end();
              onNews(`Cancelled the ${job.format}.`);
            }}
          >
            Cancel
          </button>
        </div>
      )}
    </section>
  );
}
