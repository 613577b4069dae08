import { Problem } from '../errors.js';
import { checkQuality } from './checks.js';
import type { ImageOptions } from './options.js';
import { paintBehind } from './pixels.js';

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/avif'];

function paperOf(image: ImageData): CanvasRenderingContext2D {
  const { width, height } = image;
  const canvas: HTMLCanvasElement = Object.assign(document.createElement('canvas'), { width, height });
  const paper = canvas.getContext('2d', { willReadFrequently: true });
  if (!paper) throw new Problem('limit-exceeded', `this browser has no room for a picture of ${width}×${height}`);
  paper.putImageData(image, 0, 0);
  return paper;
}

/** A browser that is asked for a type that it lacks gives a PNG without a word. */
function canEncode(type: string): boolean {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  return canvas.toDataURL(type).startsWith(`data:${type};`);
}

/** Refuses what cannot be encoded before anything is drawn, and returns the function that encodes. */
export function imageEncoder({
  type: given = 'image/png',
  quality,
}: ImageOptions): (image: ImageData) => Promise<Blob> {
  const type = String(given).trim().toLowerCase().replace('/jpg', '/jpeg');
  if (!IMAGE_TYPES.slice(0, 2).includes(type) && !canEncode(type)) {
    const others = IMAGE_TYPES.filter(canEncode).join(', ');
    throw new Problem('unsupported-type', `this browser cannot encode ${given}, but it can encode ${others}`);
  }
  checkQuality(quality);

  return async (image) => {
    const paper = paperOf(image);
    // JPEG has no alpha, and would put the picture on black.
    if (type === 'image/jpeg') paintBehind(paper, [1, 1, 1, 1]);
    const blob = await new Promise<Blob | null>((resolve) => paper.canvas.toBlob(resolve, type, quality));
    // Safari keeps the memory of a canvas for as long as it has a size.
    paper.canvas.width = 0;
    if (blob) return blob;
    throw new Problem('encode-failed', `this browser could not encode ${image.width}×${image.height} as ${type}`);
  };
}
