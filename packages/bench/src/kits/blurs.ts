// The peers' Gaussian blurs at a quarter of the size, set by their standard deviation in CSS pixels.

import { BlurFilter } from 'pixi.js';
import { GaussianBlurPass } from 'postprocessing';
import type { ShaderMaterial } from 'three';

export function postprocessingBlur(kernelSize: number, pixelRatio: number) {
  const pass = new GaussianBlurPass({ kernelSize, resolutionScale: 0.25 / pixelRatio });
  const { uniforms } = (pass as GaussianBlurPass & { blurMaterial: ShaderMaterial }).blurMaterial;
  // Its weights are a row of Pascal's triangle, four longer than the kernel.
  const sigmaInTaps = Math.sqrt(kernelSize + 3) / 2;
  return { pass, setSigma: (sigma: number) => void (uniforms.scale!.value = (sigma * pixelRatio) / sigmaInTaps) };
}

export function pixiGaussian() {
  const filter = new BlurFilter({ quality: 2, kernelSize: 9, resolution: 0.25 });
  filter.repeatEdgePixels = true;
  // The standard deviation of Pixi's nine weights.
  const sigmaInTaps = 1.86;
  return { filter, setSigma: (sigma: number) => void (filter.strength = sigma / sigmaInTaps) };
}
