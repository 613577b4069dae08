import type { CanvasHandle } from 'undula';
import { record, renderToVideo } from 'undula/export';
import { DESIGN_WIDTH, type Look } from './look.js';
import { pictureOf } from './picture.js';
import type { Source } from './sources.js';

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

export const makePng = ({ canvas, width, signal }: Order) => canvas.snapshot({ width: width ?? 'source', signal });

export function makeMp4({ canvas, source, look, width, seconds, signal, onProgress }: Order): Promise<Blob> {
  const common = { type: TYPE, duration: source.kind === 'video' ? undefined : seconds, signal, onProgress };
  if (source.kind === 'camera') return record(canvas, { ...common, width: width ?? 'source', mirror: true }).finished;
  return renderToVideo(pictureOf(source.tag, look), { ...common, width, designWidth: DESIGN_WIDTH });
}
