import { createRef, type ComponentType, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as exported from 'undula';
import { HalftoneFilter, ImageTexture, NoiseTexture, WebGLCanvas, type CanvasHandle, type Schema } from 'undula';
import type { Shelf } from '../../job.js';
import { visibleCanvasesReady } from '../../kits/undula.js';
import { COPY, inputsOf, notesOf, SHADOW_COLOR } from './inputs.js';

type Inputs = ReturnType<typeof inputsOf>;
type View = (inputs: Inputs) => ReactNode;
type Effect = ComponentType<{ children?: ReactNode }> & { definition: { name: string; role: string; props: Schema } };

const SECONDS_EACH_FRAME = 1 / 60;

/** An effect is timed at its defaults. These need props to do anything, or to do what their peers do. */
const PROPS: Record<string, (inputs: Inputs) => object> = {
  ChromaticFilter: () => ({ mode: 'linear' }),
  DisplaceFilter: ({ waves }) => ({ map: <ImageTexture src={waves} fit="fill" /> }),
  DropShadowFilter: ({ cutOut }) => ({ color: SHADOW_COLOR, children: <ImageTexture src={cutOut} /> }),
  LutFilter: ({ cube }) => ({ src: cube }),
  TransformFilter: () => ({ rotate: 10 }),
  WaterFilter: () => ({ rain: 10 }),
};

/** A filter, or a texture that is generated and not fitted from media. */
function isEffect(value: unknown): value is Effect {
  const { definition } = value as Partial<Effect>;
  return !!definition && (definition.role === 'filter' || (/Texture$/.test(definition.name) && !definition.props.fit));
}

function viewOf(Effect: Effect): [string, View] {
  const { name, role } = Effect.definition;
  const input = ({ photo }: Inputs) => role === 'filter' && { children: <ImageTexture src={photo} /> };
  return [name, (inputs) => <Effect {...input(inputs)} {...PROPS[name]?.(inputs)} />];
}

/** Settings nearer to a peer's effect than the defaults are. */
const VARIANTS: Record<string, View> = {
  'HalftoneFilter mono': ({ photo }) => (
    <HalftoneFilter mode="mono" ink="black" paper="white">
      <ImageTexture src={photo} />
    </HalftoneFilter>
  ),
  'NoiseTexture 1 octave': () => <NoiseTexture octaves={1} />,
};

const views = [...Object.values<unknown>(exported).filter(isEffect).map(viewOf), ...Object.entries(VARIANTS)];
const VIEWS: Record<string, View> = {
  [COPY]: ({ photo }) => <ImageTexture src={photo} />,
  ...Object.fromEntries(views.sort(([a], [b]) => a.localeCompare(b))),
};

export const undulaShelf: Shelf = {
  effects: notesOf(VIEWS, {}),
  async open(stage) {
    const root = createRoot(stage.root);
    const style = { width: stage.width, height: stage.height };
    return async (name) => {
      const canvas = createRef<CanvasHandle>();
      const picture = VIEWS[name]!(inputsOf(stage));
      let time = 0;
      // Its clock is driven from here, so that an animated effect draws no frame after the last that is counted.
      const render = () =>
        root.render(
          <WebGLCanvas key={name} ref={canvas} style={style} dpr={stage.pixelRatio} time={time} onError={reportError}>
            {picture}
          </WebGLCanvas>,
        );
      flushSync(render);
      await visibleCanvasesReady(stage.root);
      return () => {
        time += SECONDS_EACH_FRAME;
        flushSync(render);
        // The photo counts as changed too, as a video's frame would, so no pass is kept.
        canvas.current?.invalidate();
      };
    };
  },
};
