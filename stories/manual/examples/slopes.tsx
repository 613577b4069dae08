import { ConvolutionFilter, GrayscaleFilter, ImageTexture, WebGLCanvas } from 'undula';
import { colosseum } from '../../media/index.js';

export default function Slopes() {
  return (
    <WebGLCanvas alt="The Colosseum as a grey relief">
      <ImageTexture src={colosseum.src} />
      <GrayscaleFilter />
      <ConvolutionFilter kernel="gaussianBlur" />
      <ConvolutionFilter kernel="sobelX" bias={0.5} />
    </WebGLCanvas>
  );
}
