import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, useState, type CSSProperties, type PointerEvent } from 'react';
import {
  BlurFilter,
  BrightnessFilter,
  ChromaKeyFilter,
  FlipbookTexture,
  GrayscaleFilter,
  ImageTexture,
  Layer,
  PixelTexture,
  TextTexture,
  Transition,
  VideoTexture,
  WebGLCanvas,
  type Frame,
  type PixelHandle,
  type Point,
} from 'undula';
import { FRAME } from './kit/effect-story.js';
import { Slider } from './kit/slider.js';
import { clip, colosseum, dunes, greenScreen, lake, stereoLeft, stereoRight, street } from './media/index.js';
import type { DemoMedia } from './media/index.js';

export default { title: 'Recipes' } satisfies Meta;

const CARD: CSSProperties = {
  flex: '1 1 240px',
  overflow: 'hidden',
  border: '1px solid var(--line)',
  borderRadius: 16,
  background: 'var(--surface)',
  color: 'inherit',
  textDecoration: 'none',
};

function Card({ from, to, title, text }: { from: DemoMedia; to: DemoMedia; title: string; text: string }) {
  const card = useRef<HTMLAnchorElement>(null);
  return (
    <a ref={card} href="#trip" onClick={(event) => event.preventDefault()} style={CARD}>
      <WebGLCanvas alt={from.alt} eventSource={card} style={{ aspectRatio: '1' }}>
        <Transition
          effect="liquid"
          progress={({ hover, focused }) => (hover || focused ? 1 : 0)}
          ease={1.4}
          to={<ImageTexture src={to.src} />}
        >
          <ImageTexture src={from.src} />
        </Transition>
      </WebGLCanvas>
      <div style={{ padding: '16px 20px 20px' }}>
        <h2 style={{ margin: '0 0 4px' }}>{title}</h2>
        <p className="caption">{text}</p>
      </div>
    </a>
  );
}

/** The whole card is the `eventSource`, so the pointer and the keyboard both swap it. At rest it draws nothing. */
export const HoverSwap: StoryObj = {
  render: () => (
    <div className="stack">
      <div className="row">
        <Card from={dunes} to={lake} title="Sand to snow" text="Point at this card, or reach it with Tab." />
        <Card from={colosseum} to={street} title="Old town, new town" text="No React render happens meanwhile." />
      </div>
    </div>
  ),
};

/** 0 until the picture is well into view, and 1 once it has reached the middle. */
const arrival = ({ scroll }: Frame) => Math.min(Math.max((scroll - 0.15) / 0.35, 0), 1);

export const ScrollReveal: StoryObj = {
  render: () => (
    <div className="stack" style={{ gap: '12vh', paddingBottom: '30vh' }}>
      <h1 style={{ margin: '16vh 0 4vh', textAlign: 'center' }}>Scroll to bring out the colour</h1>
      {[dunes, colosseum, street].map((photo) => (
        <WebGLCanvas key={photo.src} alt={photo.alt} style={FRAME}>
          <ImageTexture src={photo.src} />
          <GrayscaleFilter />
          <BrightnessFilter amount={0.45} />
          <Layer
            clip={(frame) => [
              (1 - arrival(frame)) / 2,
              (1 - arrival(frame)) / 8,
              arrival(frame),
              0.75 + arrival(frame) / 4,
            ]}
            clipRadius={16}
            ease={0.3}
          >
            <ImageTexture src={photo.src} />
          </Layer>
        </WebGLCanvas>
      ))}
    </div>
  ),
};

const BACKDROPS = { Dunes: dunes, Lake: lake, Street: street };

function Studio() {
  const [backdrop, setBackdrop] = useState(dunes);
  const [keyed, setKeyed] = useState(true);
  return (
    <div className="stack">
      <WebGLCanvas
        alt={keyed ? `Blue flowers sway in front of a scene. ${backdrop.alt}` : greenScreen.alt}
        style={FRAME}
      >
        <BlurFilter radius={4}>
          <Transition>
            <ImageTexture key={backdrop.src} src={backdrop.src} />
          </Transition>
        </BlurFilter>
        <ChromaKeyFilter keyColor={greenScreen.keyColor} enabled={keyed}>
          <VideoTexture src={greenScreen.src} />
        </ChromaKeyFilter>
      </WebGLCanvas>
      <div className="row" style={{ gap: 8 }}>
        {Object.entries(BACKDROPS).map(([name, photo]) => (
          <button key={name} aria-pressed={photo === backdrop} onClick={() => setBackdrop(photo)}>
            {name}
          </button>
        ))}
        <label style={{ marginLeft: 'auto' }}>
          <input type="checkbox" checked={keyed} onChange={({ target }) => setKeyed(target.checked)} /> Remove the green
        </label>
      </div>
    </div>
  );
}

export const GreenScreen: StoryObj = { render: () => <Studio /> };

function Wigglegram() {
  const [fps, setFps] = useState(6);
  return (
    <div className="stack">
      <WebGLCanvas alt="Blue flowers stand out from their leaves as the view flips between two eyes" style={FRAME}>
        <FlipbookTexture frames={[stereoLeft.src, stereoRight.src]} fps={fps} />
      </WebGLCanvas>
      <Slider name="speed" spec={{ type: 'number', range: [0, 12], step: 1 }} value={fps} onChange={setFps} />
      <p className="caption">Both views go to the GPU once. Each flip only changes a number.</p>
    </div>
  );
}

export const StereoPair: StoryObj = { render: () => <Wigglegram /> };

const [COLUMNS, ROWS] = [48, 27];
const PAINTS = { Red: '#e4452f', Yellow: '#f6c445', Blue: '#2456b8', Ink: '#171a23', Paper: '#f4efe4' };

const SWATCH: CSSProperties = {
  display: 'inline-block',
  width: 12,
  height: 12,
  marginRight: 8,
  borderRadius: 3,
  outline: '1px solid color-mix(in srgb, currentColor 45%, transparent)',
};

function paintComposition(pixels: PixelHandle): void {
  pixels.fillRect(0, 0, COLUMNS, ROWS, PAINTS.Paper);
  pixels.fillRect(12, 0, 21, 18, PAINTS.Red);
  pixels.fillRect(0, 18, 12, 9, PAINTS.Blue);
  pixels.fillRect(41, 0, 7, 8, PAINTS.Yellow);
  pixels.fillRect(33, 22, 15, 5, PAINTS.Yellow);
  for (const x of [11, 33]) pixels.fillRect(x, 0, 1, ROWS, PAINTS.Ink);
  pixels.fillRect(0, 17, COLUMNS, 1, PAINTS.Ink);
  pixels.fillRect(33, 22, 15, 1, PAINTS.Ink);
  pixels.fillRect(33, 8, 15, 1, PAINTS.Ink);
  pixels.fillRect(40, 0, 1, 8, PAINTS.Ink);
}

function cellOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [Math.floor(((clientX - left) / width) * COLUMNS), Math.floor(((clientY - top) / height) * ROWS)];
}

function Easel() {
  const [picture, preview] = [useRef<PixelHandle>(null), useRef<PixelHandle>(null)];
  const anchor = useRef<Point>(undefined);
  const [paint, setPaint] = useState(PAINTS.Blue);
  useEffect(() => void (picture.current && paintComposition(picture.current)), [picture]);

  const stretch = (event: PointerEvent, pixels: PixelHandle | null) => {
    if (!anchor.current) return;
    const [[x0, y0], [x1, y1]] = [anchor.current, cellOf(event)];
    preview.current?.clear();
    pixels?.fillRect(Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1, paint);
    if (event.type === 'pointerup' || event.type === 'pointercancel') anchor.current = undefined;
  };
  const scatter = () => {
    const upTo = (limit: number) => Math.floor(Math.random() * limit);
    picture.current?.fillRect(upTo(COLUMNS - 4), upTo(ROWS - 3), 3 + upTo(10), 2 + upTo(8), paint);
  };

  return (
    <div className="stack">
      <WebGLCanvas
        alt="A composition of red, yellow and blue rectangles"
        style={{ ...FRAME, cursor: 'crosshair', touchAction: 'none' }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          anchor.current = cellOf(event);
          stretch(event, preview.current);
        }}
        onPointerMove={(event) => stretch(event, preview.current)}
        onPointerUp={(event) => stretch(event, picture.current)}
        onPointerCancel={(event) => stretch(event, null)}
      >
        <PixelTexture ref={picture} width={COLUMNS} height={ROWS} />
        <Layer opacity={0.7}>
          <PixelTexture ref={preview} width={COLUMNS} height={ROWS} />
        </Layer>
      </WebGLCanvas>
      <div className="row" style={{ gap: 8 }}>
        {Object.entries(PAINTS).map(([name, color]) => (
          <button key={name} aria-pressed={color === paint} onClick={() => setPaint(color)}>
            <span aria-hidden style={{ ...SWATCH, background: color }} />
            {name}
          </button>
        ))}
        <button style={{ marginLeft: 'auto' }} onClick={scatter}>
          Add one at random
        </button>
      </div>
      <p className="caption">Drag out a rectangle. Only its pixels are added to the picture on the GPU.</p>
    </div>
  );
}

export const PaintRectangles: StoryObj = { render: () => <Easel /> };

export const VideoInText: StoryObj<{ text: string }> = {
  args: { text: 'AFTER\nDARK' },
  render: ({ text }) => (
    <WebGLCanvas alt={`The words “${text}”, filled with a skyline at dusk`} background="#f4efe4" style={FRAME}>
      <Layer
        mask={
          <TextTexture
            text={text}
            color="#171a23"
            fontWeight={900}
            lineHeight={0.85}
            letterSpacing={-0.04}
            padding={36}
          />
        }
      >
        <VideoTexture src={clip.src} poster={clip.poster} />
      </Layer>
    </WebGLCanvas>
  ),
};
