import { listen, type Cleanup } from '../events.js';
import type { Gpu } from '../gl/gpu.js';
import { uploadWhole, type Media } from '../gl/media.js';
import type { VideoPlayer } from './video-player.js';

const HAVE_CURRENT_DATA = 2;

export const hasData = (video: HTMLVideoElement): boolean => video.readyState >= HAVE_CURRENT_DATA;

/** Firefox is the one browser that uploads a file's frames without its rotation tag. */
export const dropsRotation = (video: HTMLVideoElement): boolean => 'mozPaintedFrames' in video && !video.srcObject;

/** Gives nothing where there is no frame to ask, which in Chromium can be so for a moment after it has loaded. */
export function isHdr(video: HTMLVideoElement): boolean | undefined {
  try {
    const frame = new VideoFrame(video);
    const { transfer } = frame.colorSpace;
    frame.close();
    return /pq|hlg/.test(transfer as string);
  } catch {
    // Pixels that cannot be read are reported when they are uploaded.
    return undefined;
  }
}

const feeds = new Map<unknown, VideoFeed>();

/** The frames of one video. All its players share the element of the first, and so one decode and one upload. */
export class VideoFeed implements Media {
  /** 0 until there is a frame. */
  version = 0;
  video!: HTMLVideoElement;
  readonly players = new Set<VideoPlayer>();
  /** Uploads a frame. It is replaced for one that must be turned, scaled or tone-mapped first. */
  uploadFrame: (gpu: Gpu, video: HTMLVideoElement, width: number, height: number) => number = uploadWhole;
  readonly #key: unknown;
  #stopListening?: Cleanup;
  /** Set while anyone watches. */
  #callback?: number;
  /** The element's time when a frame was last announced. */
  #announcedAt?: number;

  static join(key: unknown, player: VideoPlayer): VideoFeed {
    const feed = feeds.get(key) ?? new VideoFeed(key);
    feeds.set(key, feed);
    if (feed.players.add(player).size === 1) feed.#lead(player.video);
    return feed;
  }

  constructor(key: unknown) {
    this.#key = key;
  }

  get leader(): VideoPlayer | undefined {
    return [...this.players][0];
  }

  /** Whether any player that is in a canvas finds that `condition` holds of that canvas. */
  any(condition: 'isNear' | 'isWatched'): boolean {
    return [...this.players].some(({ node }) => node.attached && node.stage[condition]);
  }

  leave(player: VideoPlayer): void {
    this.players.delete(player);
    const { leader, video } = this;
    if (leader?.video !== video) {
      this.#stopWatching();
      this.#stopListening?.();
      if (!leader) return void feeds.delete(this.#key);
      leader.care?.takeOverPlace();
      this.#lead(leader.video);
    }
    this.review();
  }

  #lead(video: HTMLVideoElement): void {
    this.video = video;
    // Frame callbacks can miss a video that is paused, hidden or just seeked.
    this.#stopListening = listen(video, 'loadeddata seeked resize ended', this.announce);
  }

  /** Whether the element has moved on from the frame that was last announced. */
  get isBehind(): boolean {
    return this.video.currentTime !== this.#announcedAt;
  }

  /** Call when who watches may have changed. */
  review(): void {
    const { video } = this;
    const isWatched = this.any('isWatched');
    this.leader?.steer();
    if (!this.version || (isWatched && !this.#callback && this.isBehind)) this.announce();
    if (isWatched) this.#callback ??= video.requestVideoFrameCallback?.(this.#onFrame);
    else this.#stopWatching();
  }

  /** Tells the players of the element's frame, if it has one. */
  readonly announce = (): void => {
    const { video } = this;
    if (!hasData(video) || video.seeking || !video.videoWidth) return;
    this.version++;
    this.#announcedAt = video.currentTime;
    for (const player of this.players) player.showFrame();
  };

  readonly #onFrame = (): void => {
    this.#callback = this.video.requestVideoFrameCallback(this.#onFrame);
    this.announce();
  };

  #stopWatching(): void {
    if (this.#callback) this.video.cancelVideoFrameCallback(this.#callback);
    this.#callback = undefined;
  }

  get isEmpty(): boolean {
    return !this.players.size || !hasData(this.video);
  }

  upload(gpu: Gpu): number {
    const { video } = this;
    return this.isEmpty || !video.videoWidth ? 0 : this.uploadFrame(gpu, video, video.videoWidth, video.videoHeight);
  }
}
