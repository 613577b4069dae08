import type { Meta } from '@storybook/react-vite';
import {
  ColorTexture,
  FireTexture,
  GradientTexture,
  ImageTexture,
  MeshGradientTexture,
  NoiseTexture,
  ShaderTexture,
  SmokeTexture,
} from 'undula';
import { effectStory } from '../kit/effect-story.js';
import { colosseum } from '../media/index.js';

export default { title: 'Textures/Generated' } satisfies Meta;

const NIGHT = '#08070c';

const REFLECTION = `// The lower part mirrors the upper, as in a rippling pool. Drag to move the waterline.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  float waterline = iMouse.y > 0.0 ? iMouse.y / iResolution.y : 0.35;
  float depth = max(waterline - uv.y, 0.0);
  float wave = sin(9.0 / (depth + 0.08) + 2.0 * iTime + 2.0 * sin(11.0 * uv.x + iTime));
  vec2 seen = vec2(uv.x, abs(uv.y - waterline) + 0.1) + vec2(0.02, 0.05) * wave * depth;
  fragColor = texture(iChannel0, seen) * mix(vec4(1), vec4(0.55, 0.7, 0.8, 1), smoothstep(0.0, 0.02, depth));
}`;

export const Color = effectStory(ColorTexture, { alt: 'Plain violet' });
export const Gradient = effectStory(GradientTexture, { alt: 'Indigo fades through magenta to apricot' });
export const MeshGradient = effectStory(MeshGradientTexture, { alt: 'Soft folds of violet, pink and blue' });
export const Noise = effectStory(NoiseTexture, { alt: 'Grey clouds' });
export const Marble = effectStory(NoiseTexture, {
  alt: 'Dark green marble with pale veins',
  args: {
    type: 'ridges',
    featureSize: 240,
    octaves: 6,
    distortion: 0.9,
    colors: ['#04110f', '#082722', '#0f463d', '#2c7d6b', '#f0e6c8'],
  },
});
export const Fire = effectStory(FireTexture, { alt: 'A wall of flame', background: NIGHT });
export const Campfire = effectStory(FireTexture, { alt: 'A small fire', background: NIGHT, args: { spread: 0.4 } });
export const Smoke = effectStory(SmokeTexture, { alt: 'A rising plume of smoke', background: NIGHT });
export const Shader = effectStory(ShaderTexture, { alt: 'Rings of violet and orange spread outwards' });
export const ShaderWithChannel = effectStory(ShaderTexture, {
  alt: 'The Colosseum above its reflection in a pool',
  args: { code: REFLECTION, wrap: 'clamp' },
  picture: (props) => <ShaderTexture {...props} iChannel0={<ImageTexture src={colosseum.src} />} />,
});
