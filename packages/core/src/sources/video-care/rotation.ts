import { paintOnto } from '../../gl/upload.js';
import type { VideoFeed } from '../video-feed.js';
import { uploadThroughCanvas } from './frame-upload.js';

const SIDE = 8;
/** The mean difference, in levels, past which two thumbnails show different things. */
const DIFFERENT = 2;

function thumbnail(source: CanvasImageSource): Uint8ClampedArray {
  const canvas = paintOnto(document.createElement('canvas'), source, SIDE, SIDE, { willReadFrequently: true });
  return (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, SIDE, SIDE).data;
}

const differ = (a: Uint8ClampedArray, b: Uint8ClampedArray) =>
  a.reduce((sum, level, i) => sum + Math.abs(level - (b[i] as number)), 0) > DIFFERENT * a.length;

const halfTurned = (pixels: Uint8ClampedArray) =>
  new Uint8ClampedArray(new Uint32Array(pixels.slice().buffer).reverse().buffer);

/**
 * Firefox applies a file's rotation tag when it draws a video in 2D, but not when it uploads it or makes a bitmap of
 * it, and it does not tell the tag. So the two are compared, and a turned video is uploaded through a 2D canvas.
 */
class RotationCheck {
  #hasLooked = false;
  #isOver = false;
  #isTurned = false;
  #lookedAt = 0;
  #isLooking = false;

  /** Compares the feed's frame, until one comes that is not the same both ways up. Returns whether any has been. */
  look(feed: VideoFeed): boolean {
    if (this.#isOver || this.#isLooking || feed.version === this.#lookedAt) return this.#hasLooked;
    this.#isLooking = true;
    this.#compare(feed)
      // A video whose pixels cannot be read is reported when it is uploaded.
      .catch(() => (this.#isOver = true))
      .then(() => {
        const isNews = !this.#hasLooked || this.#isTurned;
        this.#hasLooked = true;
        this.#isLooking = false;
        this.#lookedAt = feed.version + +isNews;
        if (isNews) feed.announce();
      });
    return this.#hasLooked;
  }

  async #compare(feed: VideoFeed): Promise<void> {
    const { video } = feed;
    const [shown, stored] = [thumbnail(video), await createImageBitmap(video)];
    const isSideways = stored.width > stored.height !== video.videoWidth > video.videoHeight;
    if (isSideways || differ(shown, thumbnail(stored))) {
      this.#isTurned = true;
      uploadThroughCanvas(feed);
    }
    this.#isOver = this.#isTurned || differ(shown, halfTurned(shown));
    stored.close();
  }
}

const checks = new WeakMap<VideoFeed, { file: string; check: RotationCheck }>();

/** The user's own element may go on to another file, which is then checked afresh. */
export function rotationCheckOf(feed: VideoFeed): RotationCheck {
  const file = feed.video.currentSrc;
  const known = checks.get(feed);
  if (known?.file === file) return known.check;
  const check = new RotationCheck();
  checks.set(feed, { file, check });
  return check;
}
