import type { Context } from '../page/contexts.js';
import type { Stage } from '../page/stage.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/** A browser that has given no context by then has none to give. */
const LAST_WAIT_FOR_REFUSAL_MS = 4000;

const attempts = new WeakMap<Context, { wait: number; at: number; isWaiting: boolean }>();

/**
 * Replaces a lost context that the browser does not restore, as it never does one that it evicted, and asks again for
 * one that it refused, as it does while its GPU process restarts.
 * Each wait is longer than the last, since our new context may evict someone else's, who may do the same.
 */
export function recoverContext(stage: Stage): void {
  const { context } = stage.screen;
  if (!context || context.gpu) return;
  const last = attempts.get(context);
  if (last?.isWaiting || (!context.canvas && last && last.wait >= LAST_WAIT_FOR_REFUSAL_MS)) return;

  const isRepeat = last && performance.now() - last.at < LONGEST_WAIT_MS;
  const attempt = { wait: isRepeat ? Math.min(2 * last.wait, LONGEST_WAIT_MS) : FIRST_WAIT_MS, at: 0, isWaiting: true };
  attempts.set(context, attempt);
  const { restores } = context;
  const replace = () => {
    attempt.isWaiting = false;
    // One that the browser restored meanwhile was no eviction. If it is lost again, that loss gets a full wait too.
    if (context.restores !== restores || context.gpu || context.isFree) attempts.delete(context);
    else context.open();
    attempt.at = performance.now();
    if (!context.gpu) context.notify();
  };
  setTimeout(replace, attempt.wait);
}
