import { ImageTexture, Transition, WebGLCanvas, type Frame } from 'undula';
import { lake, street } from '../../media/index.js';

/** 0 until the picture is well into view, and 1 just after it has passed the middle of the screen. */
const quiet = ({ scroll }: Frame) => Math.min(Math.max((scroll - 0.28) / 0.27, 0), 1);

export function Reveal() {
  return (
    <section id="quiet" className="shop-section">
      <p className="app-label">Quiet</p>
      <h2>Same street. Somewhere else.</h2>
      <p className="shop-lead">Keep scrolling, and the traffic melts away.</p>
      <WebGLCanvas className="shop-reveal" alt="A city street melts into a still mountain lake as the page scrolls">
        <Transition effect="liquid" progress={quiet} ease={0.3} to={<ImageTexture src={lake.src} loading="lazy" />}>
          <ImageTexture src={street.src} loading="lazy" />
        </Transition>
      </WebGLCanvas>
    </section>
  );
}
