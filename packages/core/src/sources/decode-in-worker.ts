import { workerOf } from '../worker.js';

const WORKER = 'onmessage=({data})=>createImageBitmap(...data).then((b)=>postMessage(b,[b]),()=>postMessage(0))';

/** `createImageBitmap` on a thread of its own, or on this one where the page's policy allows no worker from a Blob. */
export async function decodeInWorker(file: Blob, options: ImageBitmapOptions): Promise<ImageBitmap> {
  let worker: Worker | undefined;
  const bitmap = await new Promise<ImageBitmap | 0>((resolve, reject) => {
    worker = workerOf(WORKER);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage([file, options]);
  }).catch(() => 0 as const);
  worker?.terminate();
  return bitmap || createImageBitmap(file, options);
}
