import { useState } from 'react';
import { ConvolutionFilter, ImageTexture, WebGLCanvas } from 'undula';
import { colosseum } from '../../media/index.js';

export default function Kernels() {
  const [centre, setCentre] = useState(5);
  const kernel = [
    [0, -1, 0],
    [-1, centre, -1],
    [0, -1, 0],
  ];
  return (
    <>
      <WebGLCanvas alt={colosseum.alt}>
        <ConvolutionFilter kernel={kernel} divisor={1}>
          <ImageTexture src={colosseum.src} />
        </ConvolutionFilter>
      </WebGLCanvas>
      <label>
        Centre {centre.toFixed(1)}
        <input
          type="range"
          min={4}
          max={6}
          step={0.1}
          value={centre}
          onChange={(event) => setCentre(event.target.valueAsNumber)}
        />
      </label>
    </>
  );
}
