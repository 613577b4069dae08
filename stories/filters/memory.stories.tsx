import type { Meta } from '@storybook/react-vite';
import { defineTexture, TrailFilter, WaterFilter } from 'undula';
import { effectStory } from '../kit/effect-story.js';
import { colosseum } from '../media/index.js';

export default { title: 'Filters/With memory' } satisfies Meta;

/** Move the pointer over the picture, or press it. With no `rain`, the canvas sleeps once the water is calm. */
export const Water = effectStory(WaterFilter, { photo: colosseum, args: { rain: 4 } });

const Fireflies = defineTexture({
  name: 'Fireflies',
  sample: /* glsl */ `
    vec3 light = vec3(0.0);
    for (float i = 0.0; i < 7.0; i++) {
      vec2 place = 0.5 + vec2(0.4, 0.36) * sin(time * vec2(0.5 + 0.05 * i, 0.9 - 0.04 * i) + i * vec2(0.9, 2.3));
      float away = length((uv - place) * size) / 14.0;
      light += (0.6 + 0.4 * cos(0.7 * i + vec3(0.0, 2.1, 4.2))) * 1.4 / (1.0 + away * away * away * away);
    }
    return vec4(light, max(light.r, max(light.g, light.b)));
  `,
});

export const Trail = effectStory(TrailFilter, {
  alt: 'Coloured lights circle in the dark and leave trails',
  background: '#0b0d17',
  args: { duration: 2.5 },
  picture: (props) => (
    <TrailFilter {...props}>
      <Fireflies />
    </TrailFilter>
  ),
});
