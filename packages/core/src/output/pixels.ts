import { Problem } from '../errors.js';
import type { Gpu } from '../gl/gpu.js';
import { paintOnto } from '../gl/media.js';
import type { Renderer } from '../gl/renderer.js';
import { Target } from '../gl/targets.js';
import type { Stage } from '../page/stage.js';
import type { Rgba } from '../props/schema.js';
import type { ImageOptions } from './options.js';
import type { Size } from './sizes.js';

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/avif'];

/** On screen the background is CSS, so each output paints it itself. */
export const backgroundOf = ({ root }: Stage): Rgba => root.values.background ?? [0, 0, 0, 0];

export const targetOf = (gpu: Gpu, width: number, height: number): Target =>
  new Target(gpu, { width, height, float: false, depth: false });

/** Copies targets of one size into `bytes`, one after another. Returns false if the context was lost meanwhile. */
export function readTargets({ gl }: Gpu, targets: readonly [Target, ...Target[]], bytes: Uint8Array): boolean {
  const [{ width, height }] = targets;
  targets.forEach(({ framebuffer }, index) => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes, index * width * height * 4);
  });
  const error = gl.getError();
  if (gl.isContextLost() || error === gl.CONTEXT_LOST_WEBGL) return false;
  if (error !== gl.OUT_OF_MEMORY) return true;
  throw new Problem('limit-exceeded', `this GPU has no memory for a picture of ${width}×${height}`);
}

/** Puts premultiplied pixels on `background`, and leaves them with straight alpha. */
function flatten(data: Uint8ClampedArray, background: Rgba): void {
  for (let at = 0; at < data.length; at += 4) {
    const own = data[at + 3] as number;
    if (own === 255) continue;
    const behind = (255 - own) * background[3];
    const alpha = own + behind;
    for (let i = 0; i < 3; i++) {
      data[at + i] = (((data[at + i] as number) + behind * (background[i] as number)) * 255) / alpha;
    }
    data[at + 3] = alpha;
  }
}

/** Draws the plan that `renderer` has taken up into pixels. There are none if the context is lost. */
export function drawPixels(stage: Stage, renderer: Renderer): ImageData | undefined {
  const { pixelWidth, pixelHeight } = stage.root.box;
  const target = targetOf(renderer.gpu, pixelWidth, pixelHeight);
  try {
    renderer.draw(target);
    // An upload that the browser refused.
    if (stage.fallsBack) return undefined;
    const image = new ImageData(pixelWidth, pixelHeight);
    if (!readTargets(renderer.gpu, [target], new Uint8Array(image.data.buffer))) return undefined;
    flatten(image.data, backgroundOf(stage));
    return image;
  } finally {
    target.dispose();
  }
}

const IN_MEMORY: CanvasRenderingContext2DSettings = { willReadFrequently: true };

function paperOf(image: ImageData): CanvasRenderingContext2D {
  const { width, height } = image;
  const canvas: HTMLCanvasElement = Object.assign(document.createElement('canvas'), { width, height });
  const paper = canvas.getContext('2d', IN_MEMORY) as CanvasRenderingContext2D | null;
  if (!paper) throw new Problem('limit-exceeded', `this browser has no room for a picture of ${width}×${height}`);
  paper.putImageData(image, 0, 0);
  return paper;
}

export function scalePixels(image: ImageData, [width, height]: Size): ImageData {
  if (width === image.width && height === image.height) return image;
  let { canvas } = paperOf(image);
  // Some browsers skip pixels when they shrink by more than half.
  while (canvas.width !== width || canvas.height !== height) {
    const [across, down] = [
      Math.max(width, Math.ceil(canvas.width / 2)),
      Math.max(height, Math.ceil(canvas.height / 2)),
    ];
    const smaller = paintOnto(document.createElement('canvas'), canvas, across, down, IN_MEMORY);
    // Safari keeps the memory of a canvas for as long as it has a size.
    canvas.width = 0;
    canvas = smaller;
  }
  const pixels = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height);
  canvas.width = 0;
  return pixels;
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
  if (quality !== undefined && !(quality >= 0 && quality <= 1)) {
    throw new Problem('invalid-prop', `quality is ${quality}, but must be from 0 to 1`);
  }

  return async (image) => {
    const paper = paperOf(image);
    // JPEG has no alpha, and would put the picture on black.
    if (type === 'image/jpeg') paintBehind(paper, [1, 1, 1, 1]);
    const blob = await new Promise<Blob | null>((resolve) => paper.canvas.toBlob(resolve, type, quality));
    paper.canvas.width = 0;
    if (blob) return blob;
    throw new Problem('encode-failed', `this browser could not encode ${image.width}×${image.height} as ${type}`);
  };
}

export function paintBehind(paper: CanvasRenderingContext2D, [r, g, b, alpha]: Rgba): void {
  if (!alpha) return;
  paper.globalCompositeOperation = 'destination-over';
  paper.fillStyle = `rgb(${r * 255} ${g * 255} ${b * 255} / ${alpha})`;
  paper.fillRect(0, 0, paper.canvas.width, paper.canvas.height);
  paper.globalCompositeOperation = 'source-over';
}
