import { BlurFilter } from 'undula';
import { photoAtCanvasSize } from '../inputs.js';
import { deviceSize, fasterThanPeers, NEAR_HAND_WRITTEN, NO_GARBAGE, type Job } from '../job.js';
import { pixiGaussian, postprocessingBlur } from '../kits/blurs.js';
import { pixi } from '../kits/pixi.js';
import { composer } from '../kits/postprocessing.js';
import { loadTexture, r3f, screenMesh } from '../kits/r3f.js';
import { byHand, createPass, createTarget, float, mergedTaps } from '../kits/raw.js';
import { COPY_SHADER } from '../kits/shaders.js';
import { undulaFilters } from '../kits/undula.js';
import { convolveBothAxes, gaussianWeights } from '../reference/convolve.js';
import { loadPicture } from '../reference/picture.js';

const SIGMA = 16;

const sigma = (phase: number) => SIGMA + 4 * (phase - 0.75);

// Both peers blur at a quarter of the size. With fewer taps or pixels they fall short of the reference.
const r3fBlur = r3f(async ({ sources, peerSampling, pixelRatio }) => {
  const { pass, setSigma } = postprocessingBlur(55, pixelRatio);
  const scene = (
    <>
      {screenMesh(await loadTexture(sources[0], peerSampling), COPY_SHADER, {})}
      {composer([pass])}
    </>
  );
  return { scene, update: (phase) => setSigma(sigma(phase)) };
});

const pixiBlur = pixi(() => {
  const { filter, setSigma } = pixiGaussian();
  return { filters: [filter], update: (phase) => setSigma(sigma(phase)) };
});

/** Halves the photo until σ is about two texels, blurs that, and enlarges it. */
const hand = byHand('LINEAR', (gl, photo, stage) => {
  const full = deviceSize(stage);
  const halvings = Math.floor(Math.log2((SIGMA * stage.pixelRatio) / 2));
  const levels = Array.from({ length: halvings }, (_, level) =>
    createTarget(gl, deviceSize({ ...full, pixelRatio: 0.5 ** (level + 1) })),
  );
  const smallest = levels.at(-1)!;
  const spare = createTarget(gl, smallest);
  // Halving and enlarging blur too: by variances of 1/12 and 1/6 of a small texel.
  const remaining = (phase: number) => Math.sqrt(((sigma(phase) * stage.pixelRatio) / 2 ** halvings) ** 2 - 1 / 4);
  const usual = remaining(0.75);
  const taps = mergedTaps(gaussianWeights(usual, Math.ceil(3 * usual)));
  const blurPass = (x: number, y: number) => {
    const reads = taps.map(
      ({ offset, weight }) =>
        `texture(source, uv + value * vec2(${float(offset * x)}, ${float(offset * y)})) * ${float(weight)}`,
    );
    return createPass(gl, `color = ${reads.join(' + ')};`);
  };
  const [across, down] = [blurPass(1 / smallest.width, 0), blurPass(0, 1 / smallest.height)];
  const copy = createPass(gl, /* glsl */ `color = texture(source, uv);`);
  return (phase) => {
    levels.forEach((level, index) => copy(levels[index - 1]?.texture ?? photo, level));
    across(smallest.texture, spare, remaining(phase) / usual);
    down(spare.texture, smallest, remaining(phase) / usual);
    copy(smallest.texture, null);
  };
});

export default [
  {
    name: 'blur',
    title: 'Blur, σ = 16',
    order: 40,
    sources: photoAtCanvasSize,
    async expect({ sources, pixelRatio }, phase) {
      const spread = sigma(phase) * pixelRatio;
      const picture = convolveBothAxes(await loadPicture(sources[0]), gaussianWeights(spread, Math.ceil(4 * spread)));
      return [{ what: 'picture', picture, minDecibels: 45 }];
    },
    contenders: {
      ...undulaFilters((drive) => <BlurFilter radius={drive(sigma)} />),
      r3f: r3fBlur,
      pixi: pixiBlur,
      hand,
    },
    targets: [fasterThanPeers(2.2), NEAR_HAND_WRITTEN, NO_GARBAGE],
  },
] satisfies Job[];
