// The peers' and the hand-written convolutions, which several jobs share.
import { ConvolutionFilter } from 'pixi-filters';
import { TexturePool } from 'pixi.js';
import type { Texture } from 'three';
import type { Size } from '../inputs.js';
import type { Stage, Update } from '../job.js';
import type { Picture } from '../reference/picture.js';
import { glReact } from './gl-react.js';
import { pixi } from './pixi.js';
import { loadTexture, r3f, screenMesh } from './r3f.js';
import { createPass } from './raw.js';
import { convolutionShader } from './shaders.js';

/** The weights, row by row, and the bias for a phase. */
export type Kernel = (phase: number) => { weights: number[]; bias: number };

const sideOf = (kernel: Kernel) => Math.sqrt(kernel(0).weights.length);

export const sharpenAmount = (phase: number) => 0.1 + 0.9 * phase;

export const sharpenKernel: Kernel = (phase) => {
  const amount = sharpenAmount(phase);
  return { weights: [0, -amount, 0, -amount, 1 + 4 * amount, -amount, 0, -amount, 0], bias: 0 };
};

/**
 * Expects a sharpened picture made of tiles, leaving out the pixels where right answers differ: the rim of each tile,
 * which Pixi cannot clamp, and those that overflow, which may be clamped before or after the mix.
 */
export function expectSharpened(pictureAt: (amount: number) => Picture, phase: number, tile: Size, pixelRatio: number) {
  const full = pictureAt(1);
  const offRim = (at: number, side: number) => Math.abs((((at + 0.5) / pixelRatio) % side) - side / 2) < side / 2 - 1;
  const inRange = (at: number) => full.data.subarray(at, at + 3).every((value) => value >= 0 && value <= 255);
  const includes = (x: number, y: number) =>
    offRim(x, tile.width) && offRim(y, tile.height) && inRange((y * full.width + x) * 4);
  return [{ what: 'picture', picture: pictureAt(sharpenAmount(phase)), minDecibels: 45, includes }];
}

export function convolutionMesh(texture: Texture, kernel: Kernel, size: Size) {
  const uniforms = { weights: { value: kernel(0).weights }, bias: { value: 0 } };
  const update: Update = (phase) => {
    ({ weights: uniforms.weights.value, bias: uniforms.bias.value } = kernel(phase));
  };
  return { scene: screenMesh(texture, convolutionShader(sideOf(kernel), size), uniforms), update };
}

/** One pass straight to the screen: a composer would only add a copy. */
export const r3fConvolution = (kernel: Kernel) =>
  r3f(async (stage) => convolutionMesh(await loadTexture(stage.sources[0], stage.peerSampling), kernel, stage));

export const glReactConvolution = (kernel: Kernel) =>
  glReact((stage) => [{ frag: convolutionShader(sideOf(kernel), stage), uniforms: kernel }]);

export const pixiSharpen = pixi(({ width, height, pixelRatio }) => {
  // The filter steps across the pooled texture that it reads, which is larger than the sprite.
  const pooled = TexturePool.getOptimalTexture({ width, height, resolution: pixelRatio });
  const filter = new ConvolutionFilter({ width: pooled.source.width, height: pooled.source.height });
  TexturePool.returnTexture(pooled);
  filter.resolution = 'inherit';
  filter.blendMode = 'none';
  const update: Update = (phase) => void (filter.matrix = new Float32Array(sharpenKernel(phase).weights));
  return { filters: [filter], update };
});

/** At a whole pixel ratio every tap falls on the centre of a texel. */
export const tapSampling = ({ pixelRatio }: Stage) => (Number.isInteger(pixelRatio) ? 'NEAREST' : 'LINEAR');

export const sharpenPass = (gl: WebGL2RenderingContext, { width, height }: Size) =>
  createPass(
    gl,
    /* glsl */ `vec3 centre = texture(source, uv).rgb;
    vec3 around = texture(source, tap0).rgb + texture(source, tap1).rgb
      + texture(source, tap2).rgb + texture(source, tap3).rgb;
    color = vec4(centre + value * (4.0 * centre - around), 1.0);`,
    [
      [1 / width, 0],
      [-1 / width, 0],
      [0, 1 / height],
      [0, -1 / height],
    ],
  );
