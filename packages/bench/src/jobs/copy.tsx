import { BrightnessFilter } from 'undula';
import { photoAtCanvasSize } from '../inputs.js';
import { NEAR_HAND_WRITTEN, type Job } from '../job.js';
import { glReact } from '../kits/gl-react.js';
import { pixi } from '../kits/pixi.js';
import { loadTexture, r3f, screenMesh } from '../kits/r3f.js';
import { byHand, createPass } from '../kits/raw.js';
import { DIM_SHADER } from '../kits/shaders.js';
import { undulaFilters } from '../kits/undula.js';
import { loadPicture } from '../reference/picture.js';

// A copy in which nothing changed would never be drawn again, so it is dimmed by one multiplication.
const level = (phase: number) => 0.6 + 0.4 * phase;

export default [
  {
    name: 'copy',
    title: 'Plain copy, dimmed',
    order: 0,
    sources: photoAtCanvasSize,
    async expect({ sources }, phase) {
      const photo = await loadPicture(sources[0]);
      const picture = { ...photo, data: photo.data.map((value) => value * level(phase)) };
      return [{ what: 'picture', picture, minDecibels: 45 }];
    },
    contenders: {
      ...undulaFilters((drive) => <BrightnessFilter amount={drive(level)} />),
      r3f: r3f(async ({ sources, peerSampling }) => {
        const uniforms = { level: { value: 1 } };
        const scene = screenMesh(await loadTexture(sources[0], peerSampling), DIM_SHADER, uniforms);
        return { scene, update: (phase) => void (uniforms.level.value = level(phase)) };
      }),
      pixi: pixi((_stage, sprite) => ({ filters: [], update: (phase) => void (sprite.alpha = level(phase)) })),
      'gl-react': glReact(() => [{ frag: DIM_SHADER, uniforms: (phase) => ({ level: level(phase) }) }]),
      hand: byHand('NEAREST', (gl, photo) => {
        const dim = createPass(gl, /* glsl */ `color = vec4(texture(source, uv).rgb * value, 1.0);`);
        return (phase) => dim(photo, null, level(phase));
      }),
    },
    targets: [NEAR_HAND_WRITTEN],
  },
] satisfies Job[];
