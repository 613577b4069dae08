import { defineFilter, ImageTexture, WebGLCanvas } from 'undula';
import { colosseum } from '../../media/index.js';

const SpotlightFilter = defineFilter({
  name: 'SpotlightFilter',
  props: {
    center: { type: 'point', default: [0.5, 0.5] },
    radius: { type: 'length', default: 140, min: 1 },
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  color: /* glsl */ `
    float away = length((uv - center) * size);
    float shade = amount * smoothstep(0.7 * radius, radius, away);
    float grey = dot(color.rgb, vec3(0.2126, 0.7152, 0.0722));
    return vec4(mix(color.rgb, vec3(0.4 * grey), shade), color.a);
  `,
});

export default function Spotlight() {
  return (
    <WebGLCanvas alt="The Colosseum, in colour only around the pointer">
      <ImageTexture src={colosseum.src} />
      <SpotlightFilter center={({ pointer }) => pointer} ease={0.2} />
    </WebGLCanvas>
  );
}
