import { Problem } from '../errors.js';
import type { Gpu } from '../gl/gpu.js';
import type { Renderer } from '../gl/renderer.js';
import { Target } from '../gl/targets.js';
import type { Stage } from '../page/stage.js';
import type { Rgba } from '../props/schema.js';
import type { Size } from './sizes.js';
import { nextTask, pause } from './timer.js';

/** A larger picture is read in bands of this size, so that the page goes on responding. */
const BAND_PIXELS = 2 ** 22;
const FENCE_POLL_MS = 4;

/** On screen the background is CSS, so each output paints it itself. */
export const backgroundOf = ({ root }: Stage): Rgba => root.values.background ?? [0, 0, 0, 0];

export const targetOf = (gpu: Gpu, width: number, height: number): Target =>
  new Target(gpu, { width, height, float: false });

/** Copies `rows` of a target, from `top` down, into `bytes`. */
export function readRows({ gl }: Gpu, target: Target, bytes: Uint8Array, top = 0, rows = target.height): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
  gl.readPixels(0, top, target.width, rows, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
}

/** Whether what has been read can be trusted, which it cannot if the context was lost meanwhile. */
export function isIntact({ gl }: Gpu, { framebuffer, width, height }: Target): boolean {
  const error = gl.getError();
  // A restored context does not know the old one's handles.
  if (error === gl.CONTEXT_LOST_WEBGL || !gl.isFramebuffer(framebuffer)) return false;
  if (error !== gl.OUT_OF_MEMORY) return true;
  throw new Problem('limit-exceeded', `this GPU has no memory for a picture of ${width}×${height}`);
}

/** A read would wait for the same, but would hold up the page. */
async function drawingDone({ gl }: Gpu): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await pause(FENCE_POLL_MS);
  gl.deleteSync(fence);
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

async function readImage(gpu: Gpu, target: Target, background: Rgba): Promise<ImageData | undefined> {
  const { width, height } = target;
  const image = new ImageData(width, height);
  const rows = Math.floor(BAND_PIXELS / width);
  if (rows < height) await drawingDone(gpu);
  for (let top = 0; top < height; top += rows) {
    if (top) await nextTask();
    const band = image.data.subarray(top * width * 4, (top + rows) * width * 4);
    readRows(gpu, target, new Uint8Array(band.buffer, band.byteOffset), top, Math.min(rows, height - top));
    if (!isIntact(gpu, target)) return undefined;
    flatten(band, background);
  }
  return image;
}

/** A copy of `from` that is nearer to `size`. A bilinear read skips pixels when it shrinks by more than half. */
function stepTowards(gpu: Gpu, from: Target, [width, height]: Size): Target {
  const { gl } = gpu;
  const to = targetOf(gpu, Math.max(width, Math.ceil(from.width / 2)), Math.max(height, Math.ceil(from.height / 2)));
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer);
  gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, to.width, to.height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
  return to;
}

/** Draws at once the plan that `renderer` has taken up, and gives its pixels at `size`, unless the context is lost. */
export async function drawPixels(stage: Stage, renderer: Renderer, size?: Size): Promise<ImageData | undefined> {
  const { gpu } = renderer;
  const { pixelWidth, pixelHeight } = stage.root.box;
  const [width, height] = size ?? [pixelWidth, pixelHeight];
  let target = targetOf(gpu, pixelWidth, pixelHeight);
  try {
    renderer.draw(target);
    // An upload that the browser refused.
    if (stage.fallsBack) return undefined;
    while (target.width !== width || target.height !== height) {
      const larger = target;
      target = stepTowards(gpu, larger, [width, height]);
      larger.dispose();
    }
    return await readImage(gpu, target, backgroundOf(stage));
  } finally {
    target.dispose();
  }
}

export function paintBehind(paper: CanvasRenderingContext2D, [r, g, b, alpha]: Rgba): void {
  if (!alpha) return;
  paper.globalCompositeOperation = 'destination-over';
  paper.fillStyle = `rgb(${r * 255} ${g * 255} ${b * 255} / ${alpha})`;
  paper.fillRect(0, 0, paper.canvas.width, paper.canvas.height);
  paper.globalCompositeOperation = 'source-over';
}
