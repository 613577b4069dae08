import type { Context } from '../page/contexts.js';
import type { Stage } from '../page/stage.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/** A browser that has given no context by then has none to give. */
const LAST_WAIT_FOR_REFUSAL_MS = 4000;

interface Attempt {
  readonly wait: number;
  /** When it was made, or nothing while it waits. */
  at?: number;
}

const attempts = new WeakMap<Context, Attempt>();

/**
 * Replaces a lost context that the browser does not restore, as it never does one that it evicted, and asks again for
 * one that it refused, as it does while its GPU process restarts.
 * Each wait is longer than the last, since our new context may evict someone else's, who may do the same.
 */
export function recoverContext(stage: Stage): void {
  const { context } = stage.screen;
  const last = context && attempts.get(context);
  const isWaiting = last && last.at === undefined;
  // One that the browser restored meanwhile was no eviction. If it is lost again, that loss gets a full wait too.
  if (isWaiting && context.gpu) attempts.delete(context);
  if (!context || context.gpu || isWaiting || (!context.canvas && last && last.wait >= LAST_WAIT_FOR_REFUSAL_MS))
    return;

  const isRepeat = last?.at && performance.now() - last.at < LONGEST_WAIT_MS;
  const attempt: Attempt = { wait: isRepeat ? Math.min(2 * last.wait, LONGEST_WAIT_MS) : FIRST_WAIT_MS };
  attempts.set(context, attempt);
  setTimeout(() => {
    if (attempts.get(context) !== attempt) return;
    if (context.gpu || context.isFree) return void attempts.delete(context);
    attempt.at = performance.now();
    context.open();
    if (!context.gpu) context.notify();
  }, attempt.wait);
}
