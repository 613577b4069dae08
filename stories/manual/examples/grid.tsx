import { Camera, GradientTexture, RippleMesh, Scene, WebGLCanvas } from 'undula';

export default function Grid() {
  return (
    <WebGLCanvas alt="Rings spread across a wire grid" background="#11131c">
      <Scene>
        <Camera fov={34} position={[0, 0, 2]} target={[0, -0.1, 0]} />
        <RippleMesh
          size={[1.5, 1.5]}
          rotation={[-60, 0, 0]}
          segments={40}
          lighting={0}
          wireframe
        >
          <GradientTexture colors={['aqua', 'violet']} />
        </RippleMesh>
      </Scene>
    </WebGLCanvas>
  );
}
