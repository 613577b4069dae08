'use client';

import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { bytesHeldBy, type Stage } from '../../../core/src/index.js';
import { useCanvasContext } from '../canvas/stage-context.js';

export interface StatsProps {
  /** A class for the panel. */
  className?: string;
  /** Merged over the default look, which is a small dark panel at the top left. */
  style?: CSSProperties;
}

const SAMPLE_MS = 500;

const bytesHeld = ({ screen }: Stage) => (screen?.renderer ? bytesHeldBy(screen.renderer) : 0);

const PANEL: CSSProperties = {
  position: 'absolute',
  top: 12,
  left: 12,
  padding: '6px 10px',
  borderRadius: 8,
  background: 'rgb(12 14 20 / 0.82)',
  color: 'white',
  font: '12px/1.5 ui-monospace, Menlo, Consolas, monospace',
  pointerEvents: 'none',
};

/** Shows the canvas's frame rate, passes for each frame, uploads and GPU memory. It causes no frames. */
export function Stats({ className, style }: StatsProps): ReactNode {
  const { stage } = useCanvasContext('Stats');
  const [text, setText] = useState('');

  useEffect(() => {
    const sample = () => ({ at: performance.now(), ...stage.counts });
    let last = sample();
    const show = () => {
      const now = sample();
      const perSecond = (name: 'frames' | 'uploads') =>
        Math.round(((now[name] - last[name]) * 1000) / (now.at - last.at) || 0);
      const passes = +((now.passes - last.passes) / (now.frames - last.frames) || 0).toFixed(1);
      const megabytes = (bytesHeld(stage) / 1e6).toFixed(1);
      const work = `${passes} ${passes === 1 ? 'pass' : 'passes'} · ${perSecond('uploads')} uploads/s`;
      setText(`${perSecond('frames')} fps · ${work} · ${megabytes} MB`);
      last = now;
    };
    show();
    const timer = setInterval(show, SAMPLE_MS);
    return () => clearInterval(timer);
  }, [stage]);

  // Among a canvas's children it would be part of the stand-in, which is hidden.
  const panel = (
    <div data-undula="Stats" className={className} style={{ ...PANEL, ...style }}>
      {text}
    </div>
  );
  return text && createPortal(panel, stage.facade.root);
}
