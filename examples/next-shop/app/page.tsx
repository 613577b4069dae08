// A server component can use the kit directly. Only state, and props that are functions, need a client component.
import { ConvolutionFilter, RippleMesh, VideoTexture, WebGLCanvas } from 'undula';
import { Product } from './product';

export default function Page() {
  return (
    <>
      <Product />
      <WebGLCanvas
        id="film"
        className="film"
        alt="City lights reflected in a harbour at dusk"
        overlay={
          <div className="film-caption">
            <p className="eyebrow">The evening collection</p>
            <h2>Cloth that moves like water</h2>
          </div>
        }
      >
        <RippleMesh amplitude={0.015} frequency={4} speed={1.5} origin={[0.5, 1]}>
          <ConvolutionFilter kernel="sharpen" amount={0.3}>
            {/* The size gives the box its shape in the server's HTML, so nothing shifts when the video loads. */}
            <VideoTexture src="/media/clip.mp4" poster="/media/clip-poster.jpg" width={1280} height={720} />
          </ConvolutionFilter>
        </RippleMesh>
      </WebGLCanvas>
    </>
  );
}
