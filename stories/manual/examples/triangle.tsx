import { PolygonShape, WebGLCanvas } from 'undula';

const top = [300, 40];
const right = [430, 260];
const left = [170, 260];

export default function Triangle() {
  return (
    <WebGLCanvas alt="A red, green and blue triangle" designWidth={600} background="#11131c">
      <PolygonShape points={[top, right, left]} colors={['red', 'lime', 'blue']} />
    </WebGLCanvas>
  );
}
