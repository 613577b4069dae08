import { convert, words } from './tools.mjs';

export const TURN = 2 * Math.PI;

export function smoothstep(from, to, value) {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** ImageMagick arguments that scale a picture to cover a size and crop what is left over. */
export const cover = (width, height) => words(`-resize ${width}x${height}^ -gravity center -extent ${width}x${height}`);

/** Decodes a file to 8-bit RGBA at the given size, after any further ImageMagick steps. */
export function loadPicture(file, width, height, ...steps) {
  const pixels = convert(file, steps, words('-background none'), cover(width, height), words('-depth 8 rgba:-'));
  return { width, height, pixels };
}

/** Returns a bilinear sampler, for (u, v) from 0 to 1 and clamped at the edges. Each call reuses one RGBA array. */
export function sampler({ width, height, pixels }) {
  const color = new Float64Array(4);
  return (u, v) => {
    const x = Math.min(Math.max(u * width - 0.5, 0), width - 1.001);
    const y = Math.min(Math.max(v * height - 0.5, 0), height - 1.001);
    const across = x - Math.floor(x);
    const down = y - Math.floor(y);
    const upper = (Math.floor(y) * width + Math.floor(x)) * 4;
    const lower = upper + width * 4;
    for (let channel = 0; channel < 4; channel++) {
      const top = pixels[upper + channel] * (1 - across) + pixels[upper + 4 + channel] * across;
      const bottom = pixels[lower + channel] * (1 - across) + pixels[lower + 4 + channel] * across;
      color[channel] = top + (bottom - top) * down;
    }
    return color;
  };
}
