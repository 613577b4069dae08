import { useState } from 'react';
import { BoxMesh, Camera, Scene, WebGLCanvas } from 'undula';

export default function Perspective() {
  const [distance, setDistance] = useState(3);
  return (
    <>
      <WebGLCanvas alt="A turning cube" background="#11131c">
        <Scene>
          <Camera position={[0, 0, distance]} span={2.2} />
          <BoxMesh color="tomato" rotation={({ time }) => [25, 30 + 20 * time, 0]} />
        </Scene>
      </WebGLCanvas>
      <label>
        Distance
        <input
          type="range"
          min={1.5}
          max={10}
          step={0.1}
          value={distance}
          onChange={(event) => setDistance(event.target.valueAsNumber)}
        />
      </label>
    </>
  );
}
