import { useState } from 'react';
import { Camera, ImageTexture, Mesh, Scene, WebGLCanvas } from 'undula';
import { colosseum } from '../../media/index.js';

// Clockwise from the top left.
const corners = [-1.6, 0.9, 0, 1.6, 0.9, 0, 1.6, -0.9, 0, -1.6, -0.9, 0];

export default function TextureCoordinates() {
  const [u, setU] = useState(0.6);
  return (
    <>
      <WebGLCanvas alt="A photograph on two triangles" background="#11131c">
        <Scene>
          <Camera orthographic position={[0, 0, 2]} span={2.1} />
          <Mesh
            positions={corners}
            indices={[0, 2, 1, 0, 3, 2]}
            uvs={[0, 0, u, 0, 1, 1, 0, 1]}
            shading="unlit"
          >
            <ImageTexture src={colosseum.src} />
          </Mesh>
        </Scene>
      </WebGLCanvas>
      <label>
        Top right u
        <input
          type="range"
          max={1}
          step={0.01}
          value={u}
          onChange={(event) => setU(event.target.valueAsNumber)}
        />
      </label>
    </>
  );
}
