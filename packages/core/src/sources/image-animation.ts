import type { Media } from '../gl/media.js';
import { uploadElement } from '../gl/upload.js';
import type { PictureNode } from '../tree/node.js';
import type { Fit } from './fit.js';
import type { ImageViewer } from './shared-image.js';

/** Browsers play a frame shorter than this for a tenth of a second, as old GIFs expect. */
const SHORTEST_FRAME_MS = 11;
const DEFAULT_FRAME_MS = 100;
/** A time that rounding has left just short of a frame belongs to that frame. */
const ROUNDING_MS = 1e-4;

/** The decoder goes by the type that it is told, and servers do not always tell the truth. */
function typeOf(head: string): string {
  if (head.startsWith('GIF8')) return 'image/gif';
  if (head.includes('WEBP')) return 'image/webp';
  return head.includes('PNG') ? 'image/png' : 'image/avif';
}

/** The frame that one picture shows while its canvas has a set `time`. Other pictures of the file play on. */
interface Still extends Media {
  version: number;
  /** As on a SharedImage, so that a flipbook can stack either. */
  pixels?: ImageBitmap;
  /** What `pixels` is, or will be once it is no longer `busy`. */
  of?: { time: number; options: ImageBitmapOptions; index?: number };
  busy?: boolean;
  shownVersion?: number;
}

/** Plays an animated image into `show`, one decoded frame at a time. */
export class ImageAnimation {
  readonly #decoder: ImageDecoder;
  readonly #track: ImageTrack;
  readonly #show: (frame: ImageBitmap) => void;
  readonly #stills = new WeakMap<PictureNode, Still>();
  /** The milliseconds of each frame that has been decoded. */
  readonly #durations: number[] = [];
  #options: ImageBitmapOptions;
  /** Firefox hands out the same frame each time, so one that is closed is gone for good. */
  #keepsFrames = false;
  /** Counts on through the repetitions. */
  #shown = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(decoder: ImageDecoder, options: ImageBitmapOptions, show: (frame: ImageBitmap) => void) {
    this.#decoder = decoder;
    this.#track = decoder.tracks.selectedTrack as ImageTrack;
    this.#options = options;
    this.#show = show;
  }

  setPlaying(playing: boolean): void {
    if (!playing) this.#timer = undefined;
    else if (this.#timer === undefined) this.#playNext();
  }

  /** Gives the frame that is shown at another size, which the frames after it keep. */
  resize(size: ImageBitmapOptions | undefined): Promise<ImageBitmap> {
    this.#options = { ...this.#options, ...size };
    return this.#bitmapOf(this.#shown);
  }

  /** Shows the frame for the `time` of the node's canvas. Returns false, and leaves it to play, if that is not set. */
  followTime(node: PictureNode, fit: Fit, viewer: ImageViewer): boolean {
    const { fixed, time } = node.stage.clock;
    const known = this.#stills.get(node);
    if (!fixed) {
      if (this.#stills.delete(node)) viewer.imageChanged();
      known?.pixels?.close();
      return false;
    }

    const still: Still = known ?? {
      version: 0,
      upload: (gpu) => (still.pixels ? uploadElement(gpu, still.pixels, still.pixels.width, still.pixels.height) : 0),
    };
    this.#stills.set(node, still);
    if (still.pixels && (still.shownVersion !== still.version || fit.media !== still)) {
      still.shownVersion = still.version;
      node.markMoving();
      fit.show(still, still.pixels.width, still.pixels.height);
    }
    if (still.pixels) node.setStatus('ready');
    if (!still.busy && (time !== still.of?.time || this.#options !== still.of.options)) {
      still.busy = true;
      void this.#hold(still, time).then(() => {
        still.busy = false;
        node.stage.conditionsChanged();
      });
    }
    node.refining ||= !!still.busy;
    return !!(still.pixels || still.busy);
  }

  dispose(): void {
    this.setPlaying(false);
    this.#decoder.close();
  }

  async #hold(still: Still, time: number): Promise<void> {
    const old = still.of;
    const wanted: Still['of'] = (still.of = { time, options: this.#options });
    try {
      wanted.index = await this.#indexAt(Math.max(0, time * 1000) + ROUNDING_MS);
      if (wanted.index === old?.index && wanted.options === old.options) return;
      const bitmap = await this.#bitmapOf(wanted.index);
      still.pixels?.close();
      still.pixels = bitmap;
      still.version++;
    } catch {
      // The decoder was closed meanwhile, and the frame before stays.
      wanted.index = undefined;
    }
  }

  async #indexAt(ms: number): Promise<number> {
    const { frameCount, repetitionCount } = this.#track;
    let end = 0;
    for (let index = 0; index < frameCount; index++) {
      const duration = await this.#durationOf(index).catch(() => undefined);
      // A file that breaks off stays on its last whole frame, as it does in an <img>.
      if (duration === undefined) return Math.max(0, index - 1);
      if ((end += duration) > ms) return index;
    }
    return ms >= end * (repetitionCount + 1) ? frameCount - 1 : this.#indexAt(ms % end);
  }

  async #decode(count: number): Promise<VideoFrame> {
    const frameIndex = count % this.#track.frameCount;
    const { image } = await this.#decoder.decode({ frameIndex });
    const duration = (image.duration ?? 0) / 1000;
    this.#durations[frameIndex] = duration < SHORTEST_FRAME_MS ? DEFAULT_FRAME_MS : duration;
    return image;
  }

  async #durationOf(count: number): Promise<number> {
    const index = count % this.#track.frameCount;
    if (!this.#durations[index]) this.#release(await this.#decode(index));
    return this.#durations[index] as number;
  }

  async #bitmapOf(count: number): Promise<ImageBitmap> {
    const image = await this.#decode(count);
    return createImageBitmap(image, this.#options).finally(() => this.#release(image));
  }

  #release(image: VideoFrame): void {
    if (!this.#keepsFrames) image.close();
  }

  /** The next frame decodes while this one is shown. A change of the timer meanwhile means that it was stopped. */
  #playNext(): void {
    const { frameCount, repetitionCount } = this.#track;
    if (this.#shown + 1 >= frameCount * (repetitionCount + 1)) return;
    let ownTimer: ReturnType<typeof setTimeout>;
    const duration = this.#durations[this.#shown % frameCount];
    const due = new Promise((resolve) => (this.#timer = ownTimer = setTimeout(resolve, duration)));
    Promise.all([this.#bitmapOf(this.#shown + 1), due]).then(
      ([next]) => {
        if (this.#timer !== ownTimer) return next.close();
        this.#shown++;
        this.#playNext();
        this.#show(next);
      },
      // Here too a broken file stays on its last whole frame.
      () => {},
    );
  }

  /** Gives nothing if the file has a single frame, or cannot be played. */
  static async open(file: Blob, options: ImageBitmapOptions, show: (frame: ImageBitmap) => void) {
    const type = typeOf(await file.slice(0, 16).text());
    if (!(await ImageDecoder.isTypeSupported(type))) return undefined;
    const decoder = new ImageDecoder({ type, data: await file.arrayBuffer() });
    try {
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      if ((decoder.tracks.selectedTrack?.frameCount ?? 0) < 2) return void decoder.close();
      const animation = new ImageAnimation(decoder, options, show);
      const firstTwice = [await animation.#decode(0), await animation.#decode(0)];
      animation.#keepsFrames = firstTwice[0] === firstTwice[1];
      for (const image of firstTwice) animation.#release(image);
      return animation;
    } catch {
      // A still may hold the mark of an animation by chance, as a photo does whose keywords say ANIMAL.
      return void decoder.close();
    }
  }
}

export const animate = ImageAnimation.open;
