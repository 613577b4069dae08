import { defineFilter, ImageTexture, WebGLCanvas } from 'undula';
import { street } from '../../media/index.js';

const FloodFilter = defineFilter({
  name: 'FloodFilter',
  props: {
    level: { type: 'number', default: 0.6, min: 0, max: 1, neutral: 1 },
    speed: { type: 'number', default: 2, clock: true },
  },
  warp: /* glsl */ `
    float depth = max(uv.y - level, 0.0);
    float wave = depth * sin(8.0 / (depth + 0.1) + time);
    return vec2(uv.x + 0.03 * wave, uv.y - 2.0 * depth);
  `,
});

export default function Reflection() {
  return (
    <WebGLCanvas alt="A city mirrored in rippling water">
      <ImageTexture src={street.src} />
      <FloodFilter />
    </WebGLCanvas>
  );
}
