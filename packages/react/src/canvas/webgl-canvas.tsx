'use client';

import {
  Children,
  forwardRef,
  useImperativeHandle,
  useRef,
  useState,
  version,
  type CSSProperties,
  type HTMLAttributes,
  type ReactNode,
  type RefObject,
} from 'react';
import {
  canvasDefinition,
  DEFAULT_SIZE,
  outputMethods,
  restingValues,
  Stage,
  type Frame,
  type Live,
  type UndulaError,
} from '../../../core/src/index.js';
import { CanvasContext, useCommitEffect, type CanvasContextValue, type CanvasHandle } from './stage-context.js';
import { FILL } from './styles.js';

export interface WebGLCanvasProps extends Omit<HTMLAttributes<HTMLDivElement>, 'onError'> {
  /** What the picture shows, for people who cannot see it. Without it the picture is decorative. */
  alt?: string;
  /** Ordinary DOM above the picture, such as a headline. */
  overlay?: ReactNode;
  /** A CSS colour behind the picture. The default is transparent. */
  background?: Live<string>;
  /** Pixels for each CSS pixel. The default is the device's, at most 2. */
  dpr?: number;
  /** Lengths count as if the picture were this wide, or as wide as its first source. */
  designWidth?: number | 'source';
  /** Stops the clock, and with it video that plays by default. */
  paused?: boolean;
  /** The most frames to draw in a second. */
  maxFps?: number;
  /** Sets the clock, in seconds. The frame is then a pure function of the props. */
  time?: Live<number>;
  /** By default, where people ask for reduced motion, the clock and autoplay stop and `ease` jumps. */
  reducedMotion?: 'respect' | 'ignore';
  /** The element that supplies `pointer`, `hover`, `focused` and `scroll`, such as the card around the canvas. */
  eventSource?: RefObject<HTMLElement | null>;
  /** Shown instead of the stand-in: before the first frame, after a lost context and without WebGL. */
  fallback?: ReactNode;
  /** Runs after the first complete frame. */
  onReady?(): void;
  /** Runs after each frame that was drawn. */
  onDraw?(frame: Frame): void;
  /** Receives any failure inside. Without it, each goes to the console once. */
  onError?(error: UndulaError): void;
}

// Containment anchors the layers without a `position`, which would override the user's classes.
const ROOT: CSSProperties = { contain: 'layout', overflow: 'hidden' };
const SIZER: CSSProperties = {
  display: 'block',
  width: '100%',
  height: 'auto',
  maxHeight: '100%',
  visibility: 'hidden',
};
// The clip keeps the backdrop filters of twins off the page behind.
const STAND_IN: CSSProperties = { ...FILL, clipPath: 'inset(0)', pointerEvents: 'none' };
const UNSEEN: CSSProperties = { ...STAND_IN, visibility: 'hidden' };
// React 18 does not know `inert`, and passes on only a string.
const INERT = (version.startsWith('18') ? '' : true) as boolean;

interface Child {
  /** What comes from a server component has no definition to look at. */
  type: { definition?: { role: string } };
  props: { width?: number; height?: number; children?: ReactNode };
}

/** The size that the first source declares, as far as the elements show it before they are rendered. */
function declaredSize(children: ReactNode): readonly number[] | undefined {
  for (const { type, props = {} } of Children.toArray(children) as Partial<Child>[]) {
    const { width = 0, height = 0 } = props;
    const isSource = 'src' in props || (type?.definition?.role === 'source' && width);
    const size = isSource ? (width > 0 && height > 0 ? [width, height] : DEFAULT_SIZE) : declaredSize(props.children);
    if (size) return size;
  }
  return undefined;
}

function createContextValue(): CanvasContextValue {
  const stage = new Stage();
  const handle: CanvasHandle = {
    get element() {
      return stage.facade?.root as HTMLDivElement;
    },
    invalidate: () => stage.withUpkeep((code) => code.invalidate(stage)),
    ...outputMethods(stage),
  };
  return { stage, handle };
}

/** A box in the page's flow that shows the picture made by its children. CSS owns its size. */
export const WebGLCanvas = /* @__PURE__ */ forwardRef<CanvasHandle, WebGLCanvasProps>(function WebGLCanvas(props, ref) {
  const {
    alt,
    overlay,
    fallback,
    children,
    style,
    background,
    dpr,
    designWidth,
    paused,
    maxFps,
    time,
    reducedMotion,
    eventSource,
    onReady,
    onDraw,
    onError,
    ...divProps
  } = props;
  const [context] = useState(createContextValue);
  const { stage, handle } = context;
  const root = useRef<HTMLDivElement>(null);

  useCommitEffect(() => stage.root.setProps({ ...props }));
  useCommitEffect(() => stage.mount(root.current as HTMLElement), [stage]);
  useImperativeHandle(ref, () => handle, [handle]);

  const [width, height] = declaredSize(children) ?? DEFAULT_SIZE;
  const backgroundColor = background && (restingValues(canvasDefinition, { background }).background as string);
  return (
    <CanvasContext.Provider value={context}>
      <div {...divProps} ref={root} data-state="loading" style={{ ...ROOT, ...style }}>
        <svg aria-hidden width={width} height={height} viewBox={`0 0 ${width} ${height}`} style={SIZER} />
        <div
          role={alt ? 'img' : undefined}
          aria-label={alt || undefined}
          aria-hidden={alt ? undefined : true}
          style={{ ...FILL, backgroundColor }}
        >
          <div aria-hidden inert={INERT} style={fallback == null ? STAND_IN : UNSEEN}>
            {children}
          </div>
        </div>
        <div style={fallback == null ? undefined : FILL}>{fallback}</div>
        {overlay != null && <div style={FILL}>{overlay}</div>}
      </div>
    </CanvasContext.Provider>
  );
});
