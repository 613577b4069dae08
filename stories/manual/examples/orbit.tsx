import { CircleShape, GroupShape, WebGLCanvas } from 'undula';

export default function Orbit() {
  return (
    <WebGLCanvas alt="A moon, a planet and a sun" designWidth={600} background="#11131c">
      <GroupShape translate={[300, 150]} rotate={({ time }) => 20 * time}>
        <CircleShape x={0} y={0} radius={42} colors={['gold', 'orangered']} />
        <GroupShape translate={[105, 0]} rotate={({ time }) => 120 * time}>
          <CircleShape x={0} y={0} radius={15} color="dodgerblue" />
          <CircleShape x={28} y={0} radius={5} color="white" />
        </GroupShape>
      </GroupShape>
    </WebGLCanvas>
  );
}
