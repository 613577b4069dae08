/** Straight-alpha RGBA bytes, as ImageData has them. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

export function pixelAt({ width, data }: Pixels, x: number, y: number): number[] {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[at], data[at + 1], data[at + 2], data[at + 3]];
}

/** An image whose straight-alpha colour, from 0 to 255, at each pixel is `colorAt(x, y)`. */
export function makePixels(width: number, height: number, colorAt: (x: number, y: number) => number[]): ImageData {
  const image = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [r, g, b, a = 255] = colorAt(x, y);
      image.data.set([r, g, b, a], 4 * (y * width + x));
    }
  }
  return image;
}

/** A PNG data URL, to use as a `src`. */
export function urlOf(image: ImageData): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d', { willReadFrequently: true }).putImageData(image, 0, 0);
  return canvas.toDataURL();
}

/** What the browser's own 2D canvas makes of an image, a video or a canvas. */
export function pixelsOf(source: CanvasImageSource, width: number, height: number): ImageData {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

export async function loadPixels(url: string, width?: number, height?: number): Promise<ImageData> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return pixelsOf(image, width ?? image.naturalWidth, height ?? image.naturalHeight);
}

/** An image at another size, each pixel the mean of what it covers. Not every browser's own scaling is as good. */
export async function loadAveraged(url: string, width: number, height: number): Promise<ImageData> {
  const full = await loadPixels(url);
  const [across, down] = [full.width / width, full.height / height];
  const share = (at: number, from: number, length: number) => Math.min(at + 1, from + length) - Math.max(at, from);
  return makePixels(width, height, (x, y) => {
    const sum = [0, 0, 0, 0];
    for (let row = Math.floor(y * down); row < Math.min((y + 1) * down, full.height); row++) {
      for (let column = Math.floor(x * across); column < Math.min((x + 1) * across, full.width); column++) {
        const at = 4 * (row * full.width + column);
        const weight = share(row, y * down, down) * share(column, x * across, across) * full.data[at + 3];
        for (let channel = 0; channel < 3; channel++) sum[channel] += weight * full.data[at + channel];
        sum[3] += weight;
      }
    }
    return sum.map((total, channel) => total / (channel < 3 ? sum[3] : across * down));
  });
}

/** Compared premultiplied, since the colour of a nearly transparent pixel means little. */
function* differences(a: Pixels, b: Pixels) {
  if (a.width !== b.width || a.height !== b.height) {
    throw new Error(`The pictures are ${a.width}×${a.height} and ${b.width}×${b.height}.`);
  }
  const level = ({ data }: Pixels, i: number) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255);
  for (let i = 0; i < a.data.length; i++) yield Math.abs(level(a, i) - level(b, i));
}

/** The largest difference in any channel, in levels of 255. */
export function maxDifference(a: Pixels, b: Pixels): number {
  let largest = 0;
  for (const difference of differences(a, b)) largest = Math.max(largest, difference);
  return largest;
}

/** Peak signal to noise in dB over the colour channels. An error in alpha counts against them too. */
export function psnr(a: Pixels, b: Pixels): number {
  let squares = 0;
  for (const difference of differences(a, b)) squares += difference ** 2;
  return 10 * Math.log10(255 ** 2 / (squares / (a.width * a.height * 3)));
}

/** Numbers from 0 to 1 that are the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 1) % 2147483646 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
