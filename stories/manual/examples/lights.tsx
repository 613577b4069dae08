import { AmbientLight, Camera, DirectionalLight, Scene, SphereMesh, WebGLCanvas } from 'undula';

export default function Lights() {
  return (
    <WebGLCanvas alt="A chalky, a satin and a glossy ball" background="#11131c">
      <Scene>
        <Camera position={[0, 0, 8]} span={2} />
        <AmbientLight intensity={0.12} />
        <DirectionalLight position={({ pointer: [x, y] }) => [8 * x - 5, 6 - 8 * y, 3]} />
        <SphereMesh position={[-1.2, 0, 0]} color="tomato" roughness={1} />
        <SphereMesh position={[0, 0, 0]} color="tomato" roughness={0.45} />
        <SphereMesh position={[1.2, 0, 0]} color="tomato" roughness={0.2} />
      </Scene>
    </WebGLCanvas>
  );
}
