import { createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { CanvasTexture, ImageTexture, RippleMesh, VideoTexture, WebGLCanvas, type CanvasHandle } from 'undula';

const told: string[] = (window['told'] = []);
const canvas = (window['canvas'] = createRef<CanvasHandle>());
const video = (window['video'] = Object.assign(document.createElement('video'), { loop: true }));
const paper = document.createElement('canvas');

const PICTURES = {
  element() {
    video.src = '/fixtures/frames-sound.mp4';
    video.onplay = () => told.push(video.muted ? 'silent' : 'aloud');
    return <VideoTexture element={video} playing muted />;
  },
  hdr: () => <VideoTexture src="/fixtures/hlg.webm" playing={false} />,
  paper: () => <CanvasTexture element={paper} live={false} />,
  ripple: () => (
    <RippleMesh>
      <ImageTexture src="/fixtures/quadrants.png" />
    </RippleMesh>
  ),
};

const root = createRoot(document.getElementById('root'));
window['show'] = (name: string, props?: object) =>
  root.render(
    <WebGLCanvas
      ref={canvas}
      style={{ width: 64, height: 48 }}
      onError={({ code }) => told.push(code)}
      onDraw={() => (window['draws'] = (window['draws'] ?? 0) + 1)}
      {...props}
    >
      {PICTURES[name]()}
    </WebGLCanvas>,
  );
