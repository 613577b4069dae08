import { Component, Suspense, useLayoutEffect, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { checkStudioOptions, Problem, Studio, type Stage, type Watchable } from '../../../core/src/index.js';
import { useCanvasContext } from '../canvas/stage-context.js';
import { WebGLCanvas } from '../canvas/webgl-canvas.js';
import type { RenderOptions } from './options.js';

/** Theme colours and fonts resolve only in the document, so the canvas is in it, where nothing can see or reach it. */
const UNSEEN = 'position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;opacity:0;pointer-events:none';

/** A canvas that took its source's shape could do so while it is being measured, which the page gets as an error. */
const FIXED_SIZE = { width: 1, height: 1 };

function StageFinder({ onStage }: { onStage(stage: Stage): void }): null {
  const { stage } = useCanvasContext('renderToBlob');
  useLayoutEffect(() => onStage(stage), [stage, onStage]);
  return null;
}

function Suspended({ studio }: { studio: Studio }): null {
  useLayoutEffect(() => {
    studio.isSuspended = true;
    return () => void (studio.isSuspended = false);
  }, [studio]);
  return null;
}

class Boundary extends Component<{ studio: Studio; children: ReactNode }, { hasFailed?: boolean }> {
  override state: { hasFailed?: boolean } = {};

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidCatch(thrown: unknown): void {
    this.props.studio.fail(thrown);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

export interface Offstage {
  readonly studio: Studio;
  /** Moves the clock to `time`, and runs `useFrame` callbacks. */
  stepTo(time: number): void;
}

export function checkRenderOptions(options: RenderOptions): void {
  const { time = 0 } = options;
  checkStudioOptions(options);
  if (!Number.isFinite(time)) throw new Problem('invalid-prop', `time is ${time}, but must be a number`);
}

/** Renders `children` in a canvas of their own for as long as `work` takes. `prepare` runs before they are rendered. */
export async function offstage<Result>(
  children: ReactNode,
  options: RenderOptions,
  work: (offstage: Offstage) => Promise<Result>,
  prepare?: (studio: Studio) => void,
): Promise<Result> {
  // The call may come from an effect, in which React cannot be made to render.
  await Promise.resolve();
  const { designWidth, background } = options;
  let { time: now = 0 } = options;
  let onTime: ((time: number) => void) | undefined;
  const time: Watchable<number> = { get: () => now, on: (_, listener) => ((onTime = listener), () => {}) };

  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = UNSEEN;
  host.inert = true;
  // What is thrown in a render rejects the promise, so it needs no log.
  const root = createRoot(host, { onCaughtError() {} });
  let studio!: Studio;
  const render = (content: ReactNode) =>
    flushSync(() =>
      root.render(
        <WebGLCanvas {...{ time, designWidth, background }} style={FIXED_SIZE} onError={(error) => studio.fail(error)}>
          {content}
        </WebGLCanvas>,
      ),
    );
  const stepTo = (next: number) =>
    flushSync(() => {
      onTime?.((now = next));
      studio.stage.update(true, true);
      studio.stage.clock.endFrame();
    });

  try {
    let stage!: Stage;
    render(<StageFinder onStage={(found) => void (stage = found)} />);
    // The page's own selectors and tests must not take it for a canvas that is loading.
    delete stage.facade.root.dataset.state;
    studio = new Studio(stage, options);
    prepare?.(studio);
    render(
      <Boundary studio={studio}>
        <Suspense fallback={<Suspended studio={studio} />}>{children}</Suspense>
      </Boundary>,
    );
    await studio.frame(() => true);
    return await work({ studio, stepTo });
  } finally {
    studio?.close();
    root.unmount();
    host.remove();
  }
}
