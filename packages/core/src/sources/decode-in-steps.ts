import { paintOnto } from '../gl/upload.js';

/**
 * Decodes for WebKit, which skips pixels when it shrinks by more than half, and premultiplies twice a bitmap that was
 * made from a bitmap. Halving through 2D canvases has neither fault.
 */
export async function decodeInSteps(
  source: ImageBitmapSource,
  { resizeWidth, resizeHeight }: ImageBitmapOptions,
): Promise<HTMLCanvasElement> {
  const whole = 'close' in source ? (source as ImageBitmap) : await createImageBitmap(source);
  const [width = whole.width, height = whole.height] = [resizeWidth, resizeHeight];
  let picture: ImageBitmap | HTMLCanvasElement = whole;
  do {
    const larger: ImageBitmap | HTMLCanvasElement = picture;
    const [across, down] = [
      Math.max(width, Math.ceil(larger.width / 2)),
      Math.max(height, Math.ceil(larger.height / 2)),
    ];
    picture = paintOnto(document.createElement('canvas'), larger, across, down, { willReadFrequently: true });
    // Safari keeps the memory of a canvas for as long as it has a size.
    if ('getContext' in larger) larger.width = 0;
  } while (picture.width > width || picture.height > height);
  if (whole !== source) whole.close();
  return picture;
}
