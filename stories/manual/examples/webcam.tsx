import { useState } from 'react';
import {
  ConvolutionFilter,
  ImageTexture,
  RippleMesh,
  useWebcam,
  WebcamTexture,
  WebGLCanvas,
} from 'undula';
import { lake } from '../../media/index.js';

export default function RipplingWebcam() {
  const [enabled, setEnabled] = useState(false);
  const { stream, status } = useWebcam({ enabled });
  return (
    <>
      <WebGLCanvas alt={stream ? 'Your camera, rippling' : 'A lake, rippling'}>
        <RippleMesh amplitude={0.05} frequency={5} speed={3}>
          <ConvolutionFilter kernel="sharpen">
            {stream ? <WebcamTexture stream={stream} /> : <ImageTexture src={lake.src} />}
          </ConvolutionFilter>
        </RippleMesh>
      </WebGLCanvas>
      <div className="row">
        <button onClick={() => setEnabled(!enabled)}>
          {enabled ? 'Stop' : 'Start'} the camera
        </button>
        <span role="status">Status: {status}</span>
      </div>
    </>
  );
}
