import { useState, type CSSProperties, type PointerEvent, type Ref } from 'react';
import { WebGLCanvas, type CanvasHandle, type Point, type UndulaError } from 'undula';
import { inWords, schemaOf } from './catalog.js';
import { isPlace } from './control.js';
import { Icon, IconButton } from './icon.js';
import { DESIGN_WIDTH, type Look, type Step } from './look.js';
import { elementOf, pictureOf } from './picture.js';
import type { Source } from './sources.js';

const percent = (share: number) => `${100 * share}%`;

/** The props of an element that is dragged over its parent. */
function dragging(onMove: (point: Point) => void) {
  const share = (length: number, whole: number) => Math.round(100 * Math.min(Math.max(length / whole, 0), 1)) / 100;
  return {
    onPointerDown: ({ currentTarget, pointerId }: PointerEvent) => currentTarget.setPointerCapture(pointerId),
    onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
      if (!currentTarget.hasPointerCapture(pointerId)) return;
      const { left, top, width, height } = (currentTarget.parentElement as HTMLElement).getBoundingClientRect();
      onMove([share(clientX - left, width), share(clientY - top, height)]);
    },
  };
}

/** A pin for each point of the open step. Its sliders do the same from the keyboard. */
function Pins({ step, onTune }: { step: Step; onTune: PreviewProps['onTune'] }) {
  return Object.entries(schemaOf(step.name)).map(([prop, spec]) => {
    if (!isPlace(spec)) return null;
    const [x, y] = (step.props[prop] ?? spec.default) as Point;
    return (
      <span
        key={prop}
        className="pg-pin"
        aria-hidden
        style={{ left: percent(x), top: percent(y) }}
        {...dragging((point) => onTune(step, prop, point))}
      >
        <span className="pg-badge">{inWords(prop)}</span>
      </span>
    );
  });
}

function Divider({ split, onChange }: { split: number; onChange(split: number): void }) {
  return (
    <>
      <span className="pg-badge pg-before">Before</span>
      <span className="pg-badge pg-after">After</span>
      <div className="pg-divider" style={{ left: percent(split) }} {...dragging(([x]) => onChange(x))}>
        <span>
          <Icon name="split" />
        </span>
        <input
          type="range"
          className="pg-unseen"
          aria-label="Before and after"
          min={0}
          max={100}
          value={Math.round(100 * split)}
          onChange={({ target }) => onChange(target.valueAsNumber / 100)}
        />
      </div>
    </>
  );
}

interface PreviewProps {
  canvas: Ref<CanvasHandle>;
  source: Source;
  look: Look;
  openStep?: Step;
  onTune(step: Step, prop: string, value: unknown): void;
  onError(error: UndulaError): void;
}

export function Preview({ canvas, source, look, openStep, onTune, onError }: PreviewProps) {
  const [split, setSplit] = useState<number>();
  // Whoever asks for reduced motion starts on a still picture, and can still press Play.
  const [paused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const isSplit = split !== undefined;
  const clock = { paused, reducedMotion: 'ignore', onError } as const;
  return (
    <section className="pg-preview" aria-label="Preview">
      <div className="pg-stage">
        <div className="pg-picture" style={{ '--ratio': source.width / source.height } as CSSProperties}>
          {/* The two halves are two canvases, so that a download never has the comparison in it. */}
          <WebGLCanvas
            ref={canvas}
            alt={source.alt}
            designWidth={DESIGN_WIDTH}
            style={isSplit ? { clipPath: `inset(0 0 0 ${percent(split)})` } : undefined}
            {...clock}
          >
            {pictureOf(source.tag, look)}
          </WebGLCanvas>
          {isSplit && (
            <>
              <WebGLCanvas
                alt="The same without effects"
                style={{ clipPath: `inset(0 ${percent(1 - split)} 0 0)` }}
                {...clock}
              >
                {elementOf(source.tag)}
              </WebGLCanvas>
              <Divider split={split} onChange={setSplit} />
            </>
          )}
          {openStep?.enabled && !isSplit && <Pins step={openStep} onTune={onTune} />}
        </div>
      </div>
      <div className="pg-preview-bar">
        <IconButton
          icon={paused ? 'play' : 'pause'}
          label={paused ? 'Play' : 'Pause'}
          onClick={() => setPaused(!paused)}
        />
        <p>
          <bdi>{source.name}</bdi>
          <span>
            {source.width} × {source.height}
          </span>
        </p>
        <button aria-pressed={isSplit} onClick={() => setSplit(isSplit ? undefined : 0.5)}>
          <Icon name="compare" /> Compare
        </button>
      </div>
    </section>
  );
}
