import { allOf, listen, type Cleanup } from '../events.js';
import type { Gpu } from '../gl/gpu.js';
import { uploadElement, type Media } from '../gl/media.js';

/** One picture that shows the video. */
export interface VideoViewer {
  /** The element that it would play, were it alone. */
  readonly video: HTMLVideoElement;
  /** Whether anyone can see it. */
  readonly isWatched: boolean;
  /** The feed has a new frame. */
  showFrame(): void;
  /** It has become the one whose element plays, or who watches has changed. */
  steer(): void;
}

/** With no frame callback for this long, the browser is taken not to be sending them. */
const SILENCE_MS = 250;
const POLL_MS = 30;

const feeds = new Map<unknown, VideoFeed>();

/** The frames of one video. All its viewers share the element of the first, and so one decode and one upload. */
export class VideoFeed implements Media {
  version = 0;
  video!: HTMLVideoElement;
  /** Whether the element holds a frame of this feed. */
  hasFrame = false;
  readonly viewers = new Set<VideoViewer>();
  readonly #key: unknown;
  #stopListening?: Cleanup;
  #callback?: number;
  #timer?: ReturnType<typeof setTimeout>;
  #progress?: number;
  /** The time of the frame that the element held when an event last announced one. */
  #announcedTime?: number;

  static join(key: unknown, viewer: VideoViewer): VideoFeed {
    const feed = feeds.get(key) ?? new VideoFeed(key);
    feeds.set(key, feed);
    feed.viewers.add(viewer);
    if (feed.viewers.size === 1) feed.#lead(viewer.video);
    return feed;
  }

  constructor(key: unknown) {
    this.#key = key;
  }

  get leader(): VideoViewer | undefined {
    return this.viewers.values().next().value;
  }

  get isWatched(): boolean {
    for (const viewer of this.viewers) if (viewer.isWatched) return true;
    return false;
  }

  leave(viewer: VideoViewer): void {
    this.viewers.delete(viewer);
    const { leader, video } = this;
    if (leader?.video !== video) {
      this.#stopWatching();
      this.#stopListening?.();
      if (!leader) return void feeds.delete(this.#key);
      if (!video.srcObject) leader.video.currentTime = video.currentTime;
      this.#lead(leader.video);
    }
    this.review();
  }

  #lead(video: HTMLVideoElement): void {
    this.video = video;
    this.#stopListening = allOf(
      // Frame callbacks can miss a video that is paused, hidden or just seeked.
      listen(video, 'loadeddata seeked resize', this.check),
      listen(video, 'play pause', () => this.#watch()),
      listen(video, 'emptied', () => (this.hasFrame = false)),
    );
  }

  /** Call when who watches has changed. */
  review(): void {
    this.leader?.steer();
    this.#watch();
  }

  /** Announces the element's frame, if it has one. */
  readonly check = (): void => {
    const { video } = this;
    if (video.readyState < video.HAVE_CURRENT_DATA || video.seeking || !video.videoWidth) return;
    this.#announcedTime = video.currentTime;
    this.#announce();
  };

  #announce(): void {
    this.hasFrame = true;
    this.version++;
    this.#progress = progressOf(this.video);
    for (const viewer of this.viewers) viewer.showFrame();
  }

  #watch(): void {
    const wasWatching = this.#callback !== undefined;
    if (!this.isWatched) return this.#stopWatching();
    if (!wasWatching) {
      this.#callback = this.video.requestVideoFrameCallback?.(this.#onFrame) ?? 0;
      if (progressOf(this.video) !== this.#progress) this.check();
    }
    if (this.video.paused || this.#timer === undefined) this.#pollIn(SILENCE_MS);
  }

  #stopWatching(): void {
    if (this.#callback) this.video.cancelVideoFrameCallback(this.#callback);
    clearTimeout(this.#timer);
    this.#callback = this.#timer = undefined;
  }

  readonly #onFrame: VideoFrameRequestCallback = (_, { mediaTime }) => {
    const { video } = this;
    this.#callback = video.requestVideoFrameCallback(this.#onFrame);
    this.#pollIn(SILENCE_MS);
    // After a loop, the event and the callback tell of the same frame.
    const isRepeat = !video.paused && mediaTime === this.#announcedTime;
    this.#announcedTime = undefined;
    if (!isRepeat && video.readyState >= video.HAVE_CURRENT_DATA) this.#announce();
  };

  #pollIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = this.video.paused ? undefined : setTimeout(this.#poll, delay);
  }

  readonly #poll = (): void => {
    if (progressOf(this.video) !== this.#progress) this.check();
    this.#pollIn(POLL_MS);
  };

  upload(gpu: Gpu): number {
    const { video } = this;
    const canRead = this.viewers.size && this.hasFrame && video.readyState >= video.HAVE_CURRENT_DATA;
    return canRead ? uploadElement(gpu, video, video.videoWidth, video.videoHeight) : 0;
  }
}

/** A number that changes with the frame. A stream's time runs on between frames, so its count is better. */
const progressOf = (video: HTMLVideoElement) =>
  (video.srcObject && video.getVideoPlaybackQuality().totalVideoFrames) || video.currentTime;
