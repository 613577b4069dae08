import { createRoot } from 'react-dom/client';
import { BlurFilter, ColorTexture, ImageTexture, InvertFilter, RippleMesh, VideoTexture, WebGLCanvas } from 'undula';

const told: string[] = (window['told'] = []);
const onError = ({ code }) => told.push(code);
const image = <ImageTexture src="/fixtures/quadrants.png" />;
const card = { width: 64, height: 48, float: 'left' } as const;

const PAGES = {
  crowd: Array.from({ length: 200 }, (_, index) => (
    <WebGLCanvas key={index} style={index < 6 ? { width: 480, height: 360, zoom: 0.1, float: 'left' } : card}>
      <ColorTexture color={`rgb(${index} ${255 - index} 128)`} />
    </WebGLCanvas>
  )),
  inverted: (
    <WebGLCanvas alt="Quadrants" style={card} onError={onError}>
      <InvertFilter amount={({ hover }) => (hover ? 0 : 1)}>{image}</InvertFilter>
    </WebGLCanvas>
  ),
  ripple: (
    <WebGLCanvas alt="Ripple" style={{ width: 200, height: 150, marginBottom: 3000 }} onDraw={() => told.push('draw')}>
      <RippleMesh trigger="press">{image}</RippleMesh>
    </WebGLCanvas>
  ),
  moving: (
    <WebGLCanvas style={card} onDraw={() => told.push('draw')}>
      <RippleMesh amplitude={0.01} lighting={0}>
        <VideoTexture src="/fixtures/quadrants.mp4" />
      </RippleMesh>
    </WebGLCanvas>
  ),
  sound: (
    <WebGLCanvas style={card} onError={onError}>
      <VideoTexture
        src="/fixtures/frames-sound.mp4"
        poster="/fixtures/quadrants.png"
        muted={false}
        onStatus={(status) => told.push(status)}
      />
    </WebGLCanvas>
  ),
  everything: (
    <WebGLCanvas style={card} background="var(--none, teal)" onError={onError}>
      <VideoTexture src="/fixtures/quadrants.mp4" />
      <ImageTexture src="/fixtures/red-green.gif" />
      <BlurFilter />
      <ImageTexture src="/fixtures/quadrants.svg" />
      <InvertFilter amount={1} />
    </WebGLCanvas>
  ),
  turned: (
    <WebGLCanvas style={{ width: 200, height: 100, margin: 100, rotate: '90deg' }}>
      <ColorTexture color={({ pointer }) => (told.push(pointer.map((n) => n.toFixed(2)).join()), 'red')} />
    </WebGLCanvas>
  ),
  stacked: (
    <div style={{ height: 100, width: 100, overflow: 'auto', scrollbarWidth: 'none', position: 'relative' }}>
      <div style={{ position: 'absolute', zIndex: 1, top: 90, left: 40, width: 20, height: 20, background: 'blue' }} />
      <WebGLCanvas style={{ margin: '50px 0', height: 100, borderRadius: 50 }}>
        <ColorTexture color="red" />
      </WebGLCanvas>
    </div>
  ),
  stripes: (
    <>
      <WebGLCanvas style={{ width: 80, height: 40 }}>
        <ImageTexture src="/fixtures/quadrants.svg" fit="fill" />
      </WebGLCanvas>
      {/* Among others, a small canvas shows a copy, which can be read at any time. */}
      <WebGLCanvas hidden />
    </>
  ),
};

document.body.style.margin = '0';
createRoot(document.getElementById('root')).render(PAGES[location.search.slice(1)]);
