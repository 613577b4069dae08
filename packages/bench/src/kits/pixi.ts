import { Application, GlProgram, Sprite, Texture, type Filter } from 'pixi.js';
import { loadImage } from '../inputs.js';
import type { Contender, Stage, Update } from '../job.js';

type Build = (stage: Stage, sprite: Sprite) => { filters: Filter[]; update: Update };

/** The job's first source as a sprite that fills one opaque canvas. */
export async function openPixi(stage: Stage) {
  const { root, width, height, pixelRatio, sources, peerSampling } = stage;
  const canvas = root.appendChild(document.createElement('canvas'));
  // As all the others have it. With its default, llvmpipe works in half floats and misses texels.
  GlProgram.defaultOptions.preferredFragmentPrecision = 'highp';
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
      backgroundAlpha: stage.transparent ? 0 : 1,
      autoStart: false,
    }),
  ]);
  // With one sprite there is no need for a shader that picks among sixteen textures.
  app.renderer.limits.maxBatchableTextures = 1;
  const texture = Texture.from({ resource: image, scaleMode: peerSampling });
  const sprite = app.stage.addChild(new Sprite({ texture, width, height }));
  return { app, sprite };
}

/** A sprite for each of the job's sources, the first at the bottom. */
export function pixiScene(build: (stage: Stage, sprites: Sprite[], app: Application) => Update): Contender {
  return async (stage) => {
    const { width, height, sources, peerSampling } = stage;
    const [{ app, sprite }, images] = await Promise.all([
      openPixi(stage),
      Promise.all(sources.slice(1).map(loadImage)),
    ]);
    const others = images.map((resource) =>
      app.stage.addChild(new Sprite({ texture: Texture.from({ resource, scaleMode: peerSampling }), width, height })),
    );
    const update = build(stage, [sprite, ...others], app);
    const draw: Update = (phase) => {
      update(phase);
      app.render();
    };
    draw(0);
    return draw;
  };
}

/** The first sprite under the given filters. */
export const pixi = (build: Build) =>
  pixiScene((stage, [sprite]) => {
    const { filters, update } = build(stage, sprite!);
    sprite!.filters = filters;
    return update;
  });
