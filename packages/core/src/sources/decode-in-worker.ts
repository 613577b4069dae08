const WORKER = 'onmessage=({data})=>createImageBitmap(...data).then((b)=>postMessage(b,[b]),()=>postMessage(0))';

/** `createImageBitmap` on a thread of its own, or on this one where the page's policy allows no worker from a Blob. */
export async function decodeInWorker(file: Blob, options: ImageBitmapOptions): Promise<ImageBitmap> {
  const url = URL.createObjectURL(new Blob([WORKER], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  const bitmap = await new Promise<ImageBitmap | 0>((resolve, reject) => {
    worker = new Worker(url);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage([file, options]);
  }).catch(() => 0 as const);
  worker?.terminate();
  URL.revokeObjectURL(url);
  return bitmap || createImageBitmap(file, options);
}
