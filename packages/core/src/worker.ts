/** A worker that runs `code`. Where the page's policy allows none from a Blob, this throws or the worker errs. */
export function workerOf(code: string): Worker {
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  try {
    return new Worker(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}
