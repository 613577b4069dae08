import { BlurFilter as PixiBlurFilter } from 'pixi.js';
import { GaussianBlurPass } from 'postprocessing';
import type { ShaderMaterial } from 'three';
import { BlurFilter } from 'undula';
import { photoAtCanvasSize } from '../inputs.js';
import { deviceSize, fasterThanPeers, NEAR_HAND_WRITTEN, type Job } from '../job.js';
import { pixi } from '../kits/pixi.js';
import { composer, loadTexture, r3f, screenMesh } from '../kits/r3f.js';
import { byHand, createPass, createTarget, float, mergedTaps } from '../kits/raw.js';
import { COPY_SHADER } from '../kits/shaders.js';
import { undulaFilters } from '../kits/undula.js';
import { convolveBothAxes, gaussianWeights } from '../reference/convolve.js';
import { loadPicture } from '../reference/picture.js';

const SIGMA = 16;

const sigma = (phase: number) => SIGMA + 4 * (phase - 0.75);

// Both peers blur at a quarter of the size. With fewer taps or pixels they fall short of the reference.
const r3fBlur = r3f(async ({ sources, peerSampling, pixelRatio }) => {
  const kernelSize = 55;
  const pass = new GaussianBlurPass({ kernelSize, resolutionScale: 0.25 / pixelRatio });
  const { uniforms } = (pass as GaussianBlurPass & { blurMaterial: ShaderMaterial }).blurMaterial;
  // Its weights are a row of Pascal's triangle, four longer than the kernel.
  const sigmaInTaps = Math.sqrt(kernelSize + 3) / 2;
  const scene = (
    <>
      {screenMesh(await loadTexture(sources[0], peerSampling), COPY_SHADER, {})}
      {composer([pass])}
    </>
  );
  return { scene, update: (phase) => void (uniforms.scale!.value = (sigma(phase) * pixelRatio) / sigmaInTaps) };
});

const pixiBlur = pixi(() => {
  const filter = new PixiBlurFilter({ quality: 2, kernelSize: 9, resolution: 0.25 });
  filter.repeatEdgePixels = true;
  // The standard deviation of Pixi's nine weights.
  const sigmaInTaps = 1.86;
  return { filters: [filter], update: (phase) => void (filter.strength = sigma(phase) / sigmaInTaps) };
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
    targets: [fasterThanPeers(2.2), NEAR_HAND_WRITTEN],
  },
] satisfies Job[];
