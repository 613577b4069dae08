import { ModelMesh, WebGLCanvas } from 'undula';

export function App() {
  return (
    <WebGLCanvas alt="A compressed model" style={{ width: 200, height: 200 }}>
      <ModelMesh src="/draco.glb" />
    </WebGLCanvas>
  );
}
