import type { CanvasHandle } from 'undula';
import { record, renderToVideo } from 'undula/export';
import { DESIGN_WIDTH, type Look } from './look.js';
import { pictureOf } from './picture.js';
import { tagFor, type Source } from './sources.js';

export interface Order {
  canvas: CanvasHandle;
  source: Source;
  look: Look;
  /** In pixels. Without it, the source's own. */
  width?: number;
  /** The length of a clip, unless the source is a video. */
  seconds: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

const TYPE = 'video/mp4';
/** Encoders and players refuse a video as large as a camera's photograph. */
const MOST_VIDEO_PIXELS = 3840 * 2160;
const PROGRESS_MS = 100;
/** A browser reads the file some time after the click. */
const SAVE_MS = 10_000;

export const makePng = ({ canvas, width, signal }: Order) => canvas.snapshot({ width: width ?? 'source', signal });

async function recordCamera({ canvas, width, seconds, signal, onProgress }: Order): Promise<Blob> {
  const recording = record(canvas, { type: TYPE, width: width ?? 'source', mirror: true });
  signal.addEventListener('abort', () => recording.stop().catch(() => {}));
  await recording.started;
  const startedAt = performance.now();
  for (let share = 0; share < 1; share = (performance.now() - startedAt) / 1000 / seconds) {
    signal.throwIfAborted();
    onProgress(share);
    await new Promise((resolve) => setTimeout(resolve, PROGRESS_MS));
  }
  return recording.stop();
}

export async function makeMp4(order: Order): Promise<Blob> {
  const { source, look, seconds, signal, onProgress } = order;
  if (source.kind === 'camera') return recordCamera(order);

  const widest = Math.floor(Math.sqrt((MOST_VIDEO_PIXELS * source.width) / source.height));
  // A URL of its own lets the export outlast the choice of another file.
  const url = source.own && URL.createObjectURL(source.own.file);
  try {
    return await renderToVideo(pictureOf(url ? tagFor(source.kind, source.name, url) : source.tag, look), {
      type: TYPE,
      width: Math.min(order.width ?? source.width, widest),
      designWidth: DESIGN_WIDTH,
      duration: source.kind === 'video' ? undefined : seconds,
      signal,
      onProgress,
    });
  } finally {
    if (url) URL.revokeObjectURL(url);
  }
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
}
