import { deviceSize, type Sources } from './job.js';
import type { Setting } from './protocol.js';

export interface Size {
  width: number;
  height: number;
}

export async function loadImage(url: string) {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** A muted, looping video that has a frame to give. */
export async function loadVideo(url: string, playing: boolean) {
  const video = Object.assign(document.createElement('video'), { src: url, muted: true, loop: true, preload: 'auto' });
  await new Promise((resolve, reject) => {
    video.requestVideoFrameCallback(resolve);
    video.onerror = () => reject(new Error(`The clip did not load: ${video.error?.message}`));
  });
  if (playing) await video.play();
  return video;
}

export function context2d({ width, height }: Size) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`No 2D canvas of ${width}×${height} could be made.`);
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Draws an image as `object-fit: cover` does, over black so that the result is opaque. */
export function cover(image: HTMLImageElement, size: Size) {
  const context = context2d(size);
  const scale = Math.max(size.width / image.naturalWidth, size.height / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(image, (size.width - width) / 2, (size.height - height) / 2, width, height);
  return context.canvas;
}

/** The URL of a generated file. It is made once in a run, so that every trial gets the same bytes. */
export async function generated(name: string, make: () => Promise<Blob>) {
  const cache = await caches.open('inputs');
  const kept = await cache.match(`/${name}`);
  const blob = kept ? await kept.blob() : await make();
  if (!kept) await cache.put(`/${name}`, new Response(blob));
  return URL.createObjectURL(blob);
}

/** The photo with one texel for each device pixel, so that no contender's way of scaling affects the picture. */
export async function photoAtCanvasSize(setting: Setting): Promise<Sources> {
  const size = deviceSize(setting);
  const make = async () => cover(await loadImage(setting.photo), size).convertToBlob();
  return [await generated(`photo-${size.width}x${size.height}`, make)];
}

const LARGE = { width: 7680, height: 4320 };

/** The photo as a JPEG of 33 megapixels. */
export const largePhoto = async ({ photo }: Setting): Promise<Sources> => [
  await generated('large-photo', async () =>
    cover(await loadImage(photo), LARGE).convertToBlob({ type: 'image/jpeg', quality: 0.9 }),
  ),
];
