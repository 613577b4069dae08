import { Problem } from '../errors.js';
import type { Gpu } from '../gl/gpu.js';
import type { Renderer } from '../gl/renderer.js';
import { Target } from '../gl/targets.js';
import type { Stage } from '../page/stage.js';
import type { Rgba } from '../props/schema.js';
import type { Size } from './sizes.js';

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

/** A copy of `from` that is nearer to `size`. A bilinear read skips pixels when it shrinks by more than half. */
function stepTowards(gpu: Gpu, from: Target, [width, height]: Size): Target {
  const { gl } = gpu;
  const to = targetOf(gpu, Math.max(width, Math.ceil(from.width / 2)), Math.max(height, Math.ceil(from.height / 2)));
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer);
  gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, to.width, to.height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
  return to;
}

/** Draws the plan that `renderer` has taken up into pixels, scaled to `size`. There are none if the context is lost. */
export function drawPixels(stage: Stage, renderer: Renderer, size?: Size): ImageData | undefined {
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
    const image = new ImageData(width, height);
    if (!readTargets(gpu, [target], new Uint8Array(image.data.buffer))) return undefined;
    flatten(image.data, backgroundOf(stage));
    return image;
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
