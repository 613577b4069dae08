import type { Gpu } from './gpu.js';
import { uploadWhole } from './media.js';

/** Uploads an image, a video frame or a canvas with premultiplied alpha, scaled down if the GPU needs that. */
export function uploadElement(
  gpu: Gpu,
  element: TexImageSource & CanvasImageSource,
  width: number,
  height: number,
): number {
  if (!width || !height) return 0;
  const across = Math.min(width, gpu.maxSize);
  const down = Math.min(height, gpu.maxSize);
  const fits = across === width && down === height;
  return uploadWhole(
    gpu,
    fits ? element : paintOnto(document.createElement('canvas'), element, across, down),
    across,
    down,
  );
}

/** Makes `canvas` a copy of `source` at the given size. */
export function paintOnto(
  canvas: HTMLCanvasElement,
  source: CanvasImageSource,
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): HTMLCanvasElement {
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d', settings) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}
