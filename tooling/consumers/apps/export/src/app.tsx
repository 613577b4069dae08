'use client';

import { useEffect, useState } from 'react';
import { GradientTexture, VideoTexture, WebGLCanvas } from 'undula';
import { renderToVideo } from 'undula/export';

/** Shows a video that it has rendered, so there is a canvas only if the export worked. */
export function App() {
  const [src, setSrc] = useState<string>();
  useEffect(() => {
    const options = { width: 160, height: 120, duration: 0.2 };
    renderToVideo(<GradientTexture />, options).then((file) => setSrc(URL.createObjectURL(file)));
  }, []);
  return (
    <main style={{ height: 200 }}>
      {src && (
        <WebGLCanvas alt="A rendered video" style={{ width: 200, height: 200 }}>
          <VideoTexture src={src} />
        </WebGLCanvas>
      )}
    </main>
  );
}
