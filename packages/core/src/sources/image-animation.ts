/** Browsers play a frame shorter than this for a tenth of a second, as old GIFs expect. */
const SHORTEST_FRAME_MS = 11;
const DEFAULT_FRAME_MS = 100;

export interface ImageAnimation {
  setPlaying(playing: boolean): void;
  dispose(): void;
}

/** The decoder goes by the type that it is told, and servers do not always tell the truth. */
function typeOf(head: string): string {
  if (head.startsWith('GIF8')) return 'image/gif';
  if (head.includes('WEBP')) return 'image/webp';
  return head.includes('PNG') ? 'image/png' : 'image/avif';
}

/** Plays an animated image into `show`, one decoded frame at a time. Gives nothing if the file has a single frame. */
export async function animate(
  file: Blob,
  options: ImageBitmapOptions,
  show: (frame: ImageBitmap) => void,
): Promise<ImageAnimation | undefined> {
  const type = typeOf(await file.slice(0, 16).text());
  if (!(await ImageDecoder.isTypeSupported(type))) return undefined;
  const decoder = new ImageDecoder({ type, data: await file.arrayBuffer() });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount = 0, repetitionCount = 0 } = decoder.tracks.selectedTrack ?? {};
  if (frameCount < 2) return void decoder.close();

  const decode = async (index: number) => {
    const { image } = await decoder.decode({ frameIndex: index % frameCount });
    const duration = (image.duration ?? 0) / 1000;
    const bitmap = await createImageBitmap(image, options).finally(() => image.close());
    return { bitmap, duration: duration < SHORTEST_FRAME_MS ? DEFAULT_FRAME_MS : duration };
  };

  const first = await decode(0);
  first.bitmap.close();
  let { duration } = first;
  let shown = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** The next frame decodes while this one is shown. A change of `timer` meanwhile means that it was stopped. */
  const playNext = () => {
    if (shown + 1 >= frameCount * (repetitionCount + 1)) return;
    let ownTimer: typeof timer;
    const due = new Promise((resolve) => (timer = ownTimer = setTimeout(resolve, duration)));
    Promise.all([decode(shown + 1), due]).then(
      ([next]) => {
        if (timer !== ownTimer) return next.bitmap.close();
        shown++;
        duration = next.duration;
        playNext();
        show(next.bitmap);
      },
      // A file that breaks off stays on its last whole frame, as it does in an <img>.
      () => {},
    );
  };

  const setPlaying = (playing: boolean) => {
    if (!playing) timer = undefined;
    else if (timer === undefined) playNext();
  };
  return {
    setPlaying,
    dispose() {
      setPlaying(false);
      decoder.close();
    },
  };
}
