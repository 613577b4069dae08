import { render } from '@testing-library/react';
import { createRef, type ReactNode } from 'react';
import { WebGLCanvas, type CanvasHandle, type UndulaError, type WebGLCanvasProps } from 'undula';
import { expect } from 'vitest';
import { pixelsOf } from './pixels.js';

export interface ShowOptions extends WebGLCanvasProps {
  width?: number;
  height?: number;
  /** Puts another canvas on the page, so that a small one draws on the shared context. */
  crowded?: boolean;
  /** Wraps the whole canvas, as StrictMode does. */
  wrapper?: React.ComponentType<{ children: ReactNode }>;
}

export async function frames(count = 1): Promise<void> {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits for something to come true. The limit is generous, since the machine may be busy. */
export const until = (condition: () => unknown) =>
  expect.poll(condition, { timeout: 20_000, interval: 10 }).toBeTruthy();

/** Renders `children` in a canvas, by default 64×48 at pixel ratio 1, without waiting for anything. */
export function mount(
  children: ReactNode,
  { width = 64, height = 48, wrapper, crowded, ...firstProps }: ShowOptions = {},
) {
  const ref = createRef<CanvasHandle>();
  const errors: UndulaError[] = [];
  let props = firstProps;
  let drawn: ImageData | undefined;
  let draws = 0;

  // A context's own canvas can be read only in the task that drew it.
  const onDraw: WebGLCanvasProps['onDraw'] = (frame) => {
    const canvas = ref.current.element.querySelector<HTMLCanvasElement>(':scope > div > canvas');
    drawn = pixelsOf(canvas, canvas.width, canvas.height);
    draws++;
    props.onDraw?.(frame);
  };
  const element = (content: ReactNode) => (
    <WebGLCanvas
      ref={ref}
      dpr={1}
      onError={(error) => errors.push(error)}
      {...props}
      onDraw={onDraw}
      style={{ width, height, ...props.style }}
    >
      {content}
    </WebGLCanvas>
  );
  if (crowded) render(<WebGLCanvas hidden />);
  const { rerender, unmount } = render(element(children), { wrapper });
  const root = ref.current.element;

  const view = {
    root,
    errors,
    unmount,
    handle: ref.current,
    /** The last frame drawn. */
    get pixels() {
      return drawn;
    },
    /** How many frames have been drawn. */
    get draws() {
      return draws;
    },
    /** Renders other children, and merges in canvas props, without waiting. */
    set(content: ReactNode, changes?: WebGLCanvasProps) {
      props = { ...props, ...changes };
      rerender(element(content));
    },
    /** Waits for a complete frame of the present props, and returns it. */
    async settle() {
      await frames(1);
      await until(() => root.dataset.state !== 'loading');
      const before = draws;
      view.handle.invalidate();
      await until(() => draws > before || root.dataset.state === 'fallback');
      return drawn;
    },
    /** `set`, then `settle`. */
    update(content: ReactNode, changes?: WebGLCanvasProps) {
      view.set(content, changes);
      return view.settle();
    },
  };
  return view;
}

/** The same, once it is ready. */
export async function show(children: ReactNode, options?: ShowOptions) {
  const view = mount(children, options);
  await until(() => view.root.dataset.state !== 'loading');
  return view;
}

/** The pixels of one still picture at `time` 0, which must draw with no error. */
export async function draw(children: ReactNode, options?: ShowOptions): Promise<ImageData> {
  const view = await show(children, { time: 0, ...options });
  view.unmount();
  expect(view.errors.map(({ message }) => message)).toEqual([]);
  return view.pixels;
}
