import { useEffect, useRef } from 'react';
import { PixelTexture, WebGLCanvas, type PixelHandle } from 'undula';

export default function Pixels() {
  const pixels = useRef<PixelHandle>(null);
  useEffect(() => {
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 16; x++) {
        pixels.current?.fillRect(x, y, 1, 1, [x * 17, y * 32, 190]);
      }
    }
  }, []);
  return (
    <WebGLCanvas alt="Squares that grow redder to the right and greener downwards">
      <PixelTexture ref={pixels} width={16} height={8} />
    </WebGLCanvas>
  );
}
