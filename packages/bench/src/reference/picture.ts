import { context2d, loadImage, type Size } from '../inputs.js';

/** RGBA from the top left, 0 to 255, neither rounded nor clamped. Alpha is straight, and is never compared. */
export interface Picture extends Size {
  data: Float32Array;
}

export const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

export const blank = ({ width, height }: Size): Picture => ({
  width,
  height,
  data: new Float32Array(width * height * 4),
});

export function pictureOf(source: CanvasImageSource, { width, height }: Size): Picture {
  const context = context2d({ width, height });
  context.drawImage(source, 0, 0, width, height);
  return { width, height, data: new Float32Array(context.getImageData(0, 0, width, height).data) };
}

export async function loadPicture(url: string) {
  const image = await loadImage(url);
  return pictureOf(image, image);
}

/** The bilinear colour at a point from 0 to 1, with clamped edges. */
export function readBetween({ width, height, data }: Picture, u: number, v: number) {
  const [x, y] = [clamp(u * width - 0.5, 0, width - 1), clamp(v * height - 0.5, 0, height - 1)];
  const mix = (from: number, to: number, place: number) => from + (to - from) * (place % 1);
  const inRow = (row: number, channel: number) =>
    mix(data[(row * width + Math.floor(x)) * 4 + channel]!, data[(row * width + Math.ceil(x)) * 4 + channel]!, x);
  return [0, 1, 2, 3].map((channel) => mix(inRow(Math.floor(y), channel), inRow(Math.ceil(y), channel), y));
}

export const overWhite = (picture: Picture): Picture => ({
  ...picture,
  data: picture.data.map((value, at) => 255 - ((255 - value) * picture.data[at | 3]!) / 255),
});

/** Peak signal-to-noise ratio as the screen would show the two, at most 99 dB. With no pixel to compare it is NaN. */
export function decibelsBetween(actual: Picture, expected: Picture, includes = (_x: number, _y: number) => true) {
  if (actual.width !== expected.width || actual.height !== expected.height) {
    throw new Error(`A picture of ${actual.width}×${actual.height} is not ${expected.width}×${expected.height}.`);
  }
  let squares = 0;
  let count = 0;
  for (let pixel = 0; pixel < actual.width * actual.height; pixel++) {
    if (!includes(pixel % actual.width, Math.floor(pixel / actual.width))) continue;
    for (let at = pixel * 4; at < pixel * 4 + 3; at++, count++) {
      squares += (actual.data[at]! - Math.round(clamp(expected.data[at]!, 0, 255))) ** 2;
    }
  }
  return Math.min(99, 10 * Math.log10((255 ** 2 * count) / squares));
}
