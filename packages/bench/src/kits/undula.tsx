import type { ComponentProps, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { ImageTexture, WebGLCanvas } from 'undula';
import type { Size } from '../inputs.js';
import type { Contender, Stage, Update } from '../job.js';

/** The shape of a Motion value. */
interface LiveValue<Value> {
  get(): Value;
  on(event: 'change', listener: () => void): () => void;
}

/** Gives the value of the job's changing prop: a plain value or a live one, as the contender has it. */
export type Drive = <Value>(valueAt: (phase: number) => Value) => Value | LiveValue<Value>;

type View = (stage: Stage, drive: Drive) => ReactNode;

/** A canvas of a fixed size. A failure inside it becomes an uncaught error, which fails the trial. */
export function Box({ size: { width, height }, ...props }: { size: Size } & ComponentProps<typeof WebGLCanvas>) {
  return <WebGLCanvas style={{ width, height }} dpr={devicePixelRatio} onError={reportError} {...props} />;
}

function isOnScreen(element: Element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function visibleCanvasesReady(root: HTMLElement) {
  return new Promise<void>((resolve) => {
    const check = () => {
      if ([...root.querySelectorAll('[data-state]:not([data-state="ready"])')].some(isOnScreen)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(root, { subtree: true, attributeFilter: ['data-state'] });
    check();
  });
}

/** Renders the whole view again for each phase, as an app that keeps the value in state does. */
export const withReactProps =
  (view: View): Contender =>
  async (stage) => {
    const root = createRoot(stage.root);
    const update: Update = (phase) => flushSync(() => root.render(view(stage, (valueAt) => valueAt(phase))));
    update(0);
    await visibleCanvasesReady(stage.root);
    return update;
  };

/** Renders once, and changes Motion values from then on. */
export const withLiveProps =
  (view: View): Contender =>
  async (stage) => {
    const listeners = new Set<() => void>();
    let current = 0;
    const drive: Drive = (valueAt) => ({
      get: () => valueAt(current),
      on(_event, listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    });
    flushSync(() => createRoot(stage.root).render(view(stage, drive)));
    await visibleCanvasesReady(stage.root);
    return (phase) => {
      current = phase;
      listeners.forEach((listener) => listener());
    };
  };

/** Undula's two contenders for one view. */
export const undula = (view: View) => ({ undula: withReactProps(view), 'undula-live': withLiveProps(view) });

/** The two contenders for filters on the job's first source, in a canvas that fills the viewport. */
export const undulaFilters = (filters: (drive: Drive, stage: Stage) => ReactNode) =>
  undula((stage, drive) => (
    <Box size={stage}>
      <ImageTexture src={stage.sources[0]} />
      {filters(drive, stage)}
    </Box>
  ));
