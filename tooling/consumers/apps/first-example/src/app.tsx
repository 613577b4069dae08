import { WebGLCanvas, RippleMesh, ConvolutionFilter, VideoTexture } from 'undula';

export function App() {
  return (
    <WebGLCanvas alt="A flower opening">
      <RippleMesh amplitude={0.05} frequency={5} speed={3}>
        <ConvolutionFilter kernel="sharpen">
          <VideoTexture src="/flower.mp4" />
        </ConvolutionFilter>
      </RippleMesh>
    </WebGLCanvas>
  );
}
