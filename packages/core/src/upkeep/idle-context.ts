import type { Context } from '../page/contexts.js';
import { evict } from './eviction.js';

/** Programs outlive their last canvas by this long, so that one page can give way to the next with no new link. */
const IDLE_MS = 500;

/** Frees what a context holds once its last canvas has left. The context itself waits for the next. */
export function rest(context: Context): void {
  const { canvas } = context;
  if (!context.isFree || !canvas) return;
  canvas.width = canvas.height = 1;
  setTimeout(() => context.isFree && context.gpu && evict(context.gpu, 0), IDLE_MS);
}
