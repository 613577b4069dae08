import { Application, Sprite, Texture, type Filter } from 'pixi.js';
import { loadImage } from '../inputs.js';
import type { Contender, Stage, Update } from '../job.js';

type Build = (stage: Stage, sprite: Sprite) => { filters: Filter[]; update: Update };

/** The job's first source as a sprite that fills one opaque canvas. */
export async function openPixi(stage: Stage) {
  const { root, width, height, pixelRatio, sources, peerSampling } = stage;
  const canvas = root.appendChild(document.createElement('canvas'));
  const app = new Application();
  const [image] = await Promise.all([
    loadImage(sources[0]),
    app.init({
      canvas,
      width,
      height,
      resolution: pixelRatio,
      autoDensity: true,
      preference: 'webgl',
      antialias: false,
      autoStart: false,
    }),
  ]);
  // With one sprite there is no need for a shader that picks among sixteen textures.
  app.renderer.limits.maxBatchableTextures = 1;
  const texture = Texture.from({ resource: image, scaleMode: peerSampling });
  const sprite = app.stage.addChild(new Sprite({ texture, width, height }));
  return { app, sprite };
}

/** That sprite under the given filters. */
export function pixi(build: Build): Contender {
  return async (stage) => {
    const { app, sprite } = await openPixi(stage);
    const { filters, update } = build(stage, sprite);
    sprite.filters = filters;
    const draw: Update = (phase) => {
      update(phase);
      app.render();
    };
    draw(0);
    return draw;
  };
}
