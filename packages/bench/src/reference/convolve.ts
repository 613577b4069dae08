import { blank, clamp, type Picture } from './picture.js';

/** Convolves along one axis with clamped edges. Taps are `step` pixels apart, and interpolate between pixels. */
export function convolveAxis(picture: Picture, weights: number[], axis: 'x' | 'y', step = 1): Picture {
  const { width, height, data } = picture;
  const result = blank(picture);
  const add = (offset: number, weight: number) => {
    if (!weight) return;
    const [dx, dy] = axis === 'x' ? [offset, 0] : [0, offset];
    for (let y = 0; y < height; y++) {
      const row = clamp(y + dy, 0, height - 1) * width;
      for (let x = 0; x < width; x++) {
        const from = (row + clamp(x + dx, 0, width - 1)) * 4;
        const to = (y * width + x) * 4;
        for (let channel = 0; channel < 3; channel++) result.data[to + channel]! += data[from + channel]! * weight;
      }
    }
  };
  weights.forEach((weight, index) => {
    const offset = (index - (weights.length - 1) / 2) * step;
    const fraction = offset - Math.floor(offset);
    add(Math.floor(offset), weight * (1 - fraction));
    if (fraction) add(Math.ceil(offset), weight * fraction);
  });
  return result;
}

export const convolveBothAxes = (picture: Picture, weights: number[], step = 1) =>
  convolveAxis(convolveAxis(picture, weights, 'x', step), weights, 'y', step);

export function normalised(weights: number[]) {
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return weights.map((weight) => weight / sum);
}

export const gaussianWeights = (sigma: number, radius: number) =>
  normalised(Array.from({ length: 2 * radius + 1 }, (_, index) => Math.exp(-0.5 * ((index - radius) / sigma) ** 2)));

/** The 3×3 sharpening kernel, mixed with its input by `amount`. */
export function sharpened(picture: Picture, amount: number, step: number): Picture {
  const across = convolveAxis(picture, [-1, 2, -1], 'x', step).data;
  const down = convolveAxis(picture, [-1, 2, -1], 'y', step).data;
  return { ...picture, data: picture.data.map((value, at) => value + amount * (across[at]! + down[at]!)) };
}
