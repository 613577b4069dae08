import { listen } from '../events.js';
import { workerOf } from '../worker.js';

const WORKER_CODE = 'onmessage = ({ data: [id, ms] }) => setTimeout(() => postMessage(id), ms)';
const WORKER_IDLE_MS = 5000;

const waiting = new Map<number, () => void>();
let worker: Worker | undefined;
let idleTimer: ReturnType<typeof setTimeout>;
let nextId = 0;
let refusal: unknown;

function startWorker(): Worker | undefined {
  try {
    const started = workerOf(WORKER_CODE);
    started.onmessage = ({ data }) => waiting.get(data)?.();
    started.onerror = (event) => (refusal = event);
    return started;
  } catch (thrown) {
    return void (refusal = thrown);
  }
}

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Why there is no worker, once one was needed and the page's policy refused it. */
export const workerRefusal = (): unknown => refusal;

/** A timer that also keeps time in a hidden tab, where the page's own fire once a second at best. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const id = nextId++;
    const end = () => {
      clearTimeout(timer);
      stopListening();
      waiting.delete(id);
      resolve();
    };
    const timer = setTimeout(end, ms);
    const stopListening = listen(document, 'visibilitychange', end);
    if (document.visibilityState !== 'hidden' || refusal) return;
    waiting.set(id, end);
    (worker ??= startWorker())?.postMessage([id, ms]);
    clearTimeout(idleTimer);
    idleTimer = setTimeout(stopWorker, WORKER_IDLE_MS);
  });
}

/** Lets the tasks that are waiting run, with none of a timer's delay. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Settles as `work` does, or sooner with the reason of an abort. */
export function abortable<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    work.then(resolve, reject).finally(listen(signal, 'abort', abort));
  });
}
