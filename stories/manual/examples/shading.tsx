import { AmbientLight, Camera, PointLight, Scene, SphereMesh, WebGLCanvas } from 'undula';

const ball = { segments: 18, color: 'dodgerblue', roughness: 0.35 };

export default function Shading() {
  return (
    <WebGLCanvas alt="A ball lit by facet, by vertex and by pixel" background="#11131c">
      <Scene>
        <Camera position={[0, 0, 8]} span={2} />
        <AmbientLight intensity={0.2} />
        <PointLight position={({ time }) => [4 * Math.sin(time), 3, 5]} />
        <SphereMesh {...ball} position={[-1.2, 0, 0]} shading="flat" />
        <SphereMesh {...ball} position={[0, 0, 0]} shading="vertex" />
        <SphereMesh {...ball} position={[1.2, 0, 0]} shading="pixel" />
      </Scene>
    </WebGLCanvas>
  );
}
