import { useRef, useState } from 'react';
import { RippleMesh, VideoTexture, WebGLCanvas, type PlaybackStatus, type RippleHandle } from 'undula';
import { clip } from '../../media/index.js';

export function Hero() {
  const ripple = useRef<RippleHandle>(null);
  // Until someone chooses, it plays unless they prefer reduced motion or the browser refuses.
  const [playing, setPlaying] = useState<boolean>();
  const [status, setStatus] = useState<PlaybackStatus>();
  const isPaused = playing === undefined ? !!status && status !== 'playing' : !playing;
  const overlay = (
    <div className="shop-hero-text">
      <h1>Turn the city down.</h1>
      <p>Over-ear headphones that meet every wave of noise with its opposite. Press anywhere to make one.</p>
      <div className="row">
        <a className="shop-action" href="#design" target="_self">
          Choose your finish
        </a>
        <button className="on-picture" onClick={() => ripple.current?.drop([0.7, 0.6])}>
          Make a wave
        </button>
        <button className="on-picture" onClick={() => setPlaying(isPaused)}>
          {isPaused ? 'Play video' : 'Pause video'}
        </button>
      </div>
    </div>
  );
  return (
    <WebGLCanvas className="shop-hero" alt={clip.alt} overlay={overlay}>
      <RippleMesh ref={ripple} trigger="press" amplitude={0.07} frequency={10} lighting={0.8} segments={96}>
        <VideoTexture src={clip.src} poster={clip.poster} playing={playing} onStatus={setStatus} />
      </RippleMesh>
    </WebGLCanvas>
  );
}
