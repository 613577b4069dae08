import { Problem } from '../errors.js';
import { allOf, listen, type Cleanup } from '../events.js';
import { NO_MEDIA, paintOnto } from '../gl/media.js';
import type { PictureNode } from '../tree/node.js';
import type { CrossOrigin } from './download.js';
import { Fit, type FitSchema } from './fit.js';
import { Playback } from './playback.js';
import { VideoFeed, type VideoViewer } from './video-feed.js';
import { loadVideoFile, unloadVideo } from './video-file.js';

/** A URL, a stream or the user's own element. */
export type VideoInput = string | MediaStream | HTMLVideoElement;

/** What is wanted of the element. Whatever is absent is left as it is. */
export interface VideoOrders {
  playing?: boolean;
  loop?: boolean;
  muted?: boolean;
  playbackRate?: number;
  /** The time to hold while it is not playing. */
  time?: number;
}

export interface VideoRequest {
  input: VideoInput | undefined;
  crossOrigin?: CrossOrigin;
  /** Players with the same key share one feed. */
  key: unknown;
  orders: VideoOrders;
  /** The share of the frame's width and height that is the picture. */
  crop?: readonly [number, number];
}

const isElement = (input: unknown): input is HTMLVideoElement => !!(input as Node | undefined)?.nodeType;

/** Plays a file, a stream or the user's element for one node, and shows its frames there. */
export class VideoPlayer implements VideoViewer {
  video!: HTMLVideoElement;
  readonly fit: Fit;
  /** Whether the video has played or seeked, so that a poster has had its turn. */
  hasStarted = false;
  /** Whether there is something else to show until the first frame. */
  hasPoster = false;
  readonly #node: PictureNode<FitSchema>;
  #request: VideoRequest = { input: undefined, key: undefined, orders: {} };
  #feed?: VideoFeed;
  #playback?: Playback;
  #close?: Cleanup;
  #hasLoaded = false;
  #soughtTime?: number;
  /** Where a file had got to when it was unloaded, in case it was only hidden. */
  #resumeAt?: { input: unknown; time: number };

  constructor(node: PictureNode<FitSchema>) {
    this.#node = node;
    this.fit = new Fit(node);
  }

  get isWatched(): boolean {
    return this.#node.attached && this.#node.stage.isWatched;
  }

  /** Call from the node's `sync`. */
  request(request: VideoRequest): void {
    const node = this.#node;
    const old = this.#request;
    if (node.attached) {
      this.#request = request;
      const { input, key, crossOrigin } = request;
      const video = isElement(input) ? input : (node.element as HTMLVideoElement);
      const isNew = input !== old.input || video !== this.video || crossOrigin !== old.crossOrigin;
      if (isNew || key !== old.key) this.#leaveFeed();
      if (isNew) this.#open(video);
      if (input && !this.#feed) this.#joinFeed();
      if (this.#feed?.hasFrame && (`${request.crop}` !== `${old.crop}` || !node.stage.facade.covered)) this.#present();
    }
    this.#feed?.review();
  }

  /** Call from the node's `update`. A seek empties the element, so it waits until this frame has been drawn. */
  update(): void {
    if (this.#request.orders.time !== undefined) queueMicrotask(() => this.#seek());
  }

  stop(): void {
    const { input } = this.#request;
    this.#resumeAt = input ? { input, time: this.video.currentTime } : undefined;
    this.#leaveFeed();
    this.#request = { input: undefined, key: undefined, orders: {} };
    this.#open(this.video);
  }

  #open(video: HTMLVideoElement): void {
    const node = this.#node;
    const { input, crossOrigin = 'anonymous' } = this.#request;
    const old = this.video;
    this.#close?.();
    if (old?.hasAttribute('data-undula') && (!input || old !== video)) unloadVideo(old);
    this.video = video;
    this.#close = this.#soughtTime = undefined;
    this.#hasLoaded = this.hasStarted = false;
    if (!input) {
      this.fit.show(NO_MEDIA, 0, 0);
      return node.setStatus('ready');
    }

    node.markMoving();
    node.setStatus(this.fit.media === NO_MEDIA && !this.hasPoster ? 'loading' : 'waiting');
    if (!isElement(input)) video.srcObject = typeof input === 'string' ? video.srcObject && null : input;
    this.#close = allOf(
      typeof input === 'string'
        ? loadVideoFile(video, input, crossOrigin, { onRetry: this.#restart, onProblem: this.#fail })
        : listen(video, 'error', () =>
            this.#fail(new Problem('decode-failed', `its video failed: ${video.error?.message}`, video.error), false),
          ),
      listen(video, 'loadedmetadata resize', this.#measure),
      listen(video, 'playing pause', this.#tellStatus),
    );
    if (typeof input === 'string' && input === this.#resumeAt?.input) video.currentTime = this.#resumeAt.time;
    this.#resumeAt = undefined;
    this.#measure();
  }

  #joinFeed(): void {
    const feed = (this.#feed = VideoFeed.join(this.#request.key, this));
    this.steer();
    if (feed.hasFrame) this.showFrame();
    else feed.check();
  }

  #leaveFeed(): void {
    const feed = this.#feed;
    if (this.#playback && !isElement(this.#request.input) && feed?.viewers.size !== 1) this.video.pause();
    this.#playback?.dispose();
    this.#feed = this.#playback = undefined;
    feed?.leave(this);
  }

  readonly #restart = (): void => {
    this.#playback?.dispose();
    this.#playback = undefined;
    this.steer();
  };

  readonly #fail = (problem: unknown, isShown: boolean): void => {
    this.fit.show(NO_MEDIA, 0, 0);
    this.#node.setStatus(isShown ? 'blocked' : 'failed');
    this.#node.report(problem);
  };

  readonly #measure = (): void => {
    const { videoWidth, videoHeight } = this.#feed?.hasFrame ? this.#feed.video : this.video;
    const [across, down] = this.#request.crop ?? [1, 1];
    this.fit.setNaturalSize(videoWidth * across, videoHeight * down);
    if (!this.#feed?.hasFrame) this.#seek();
  };

  readonly #tellStatus = (): void => {
    const status = this.#playback?.blocked && this.video.paused ? 'blocked' : this.video.paused ? 'paused' : 'playing';
    const players = this.#feed?.leader === this ? this.#feed.viewers : [];
    for (const player of players as Iterable<VideoPlayer>)
      if (!player.#node.isPrivate) player.#node.emit('onStatus', status);
  };

  steer(): void {
    const { video } = this;
    const feed = this.#feed;
    const { input, orders } = this.#request;
    const isOurs = !isElement(input);
    if (!feed || (isOurs && feed.leader !== this)) return;
    const { playing, loop, muted, playbackRate } = orders;
    if (loop !== undefined && loop !== video.loop) video.loop = loop;
    if (muted !== undefined && muted !== video.defaultMuted) video.muted = video.defaultMuted = muted;
    if (playbackRate !== undefined && playbackRate !== video.defaultPlaybackRate) {
      video.playbackRate = video.defaultPlaybackRate = playbackRate;
    }
    const isNear = [...(feed.viewers as Set<VideoPlayer>)].some(
      (player) => player.#node.attached && player.#node.stage.isNear,
    );
    if (isOurs && isNear && video.preload !== 'auto') video.preload = 'auto';
    if (!feed.hasFrame || !this.isWatched) this.#seek();
    if (playing === undefined) return;

    // Sound goes on off screen. A stream has to play to give its first frame.
    const isHeard = !video.muted && this.#node.attached;
    const allowed = !isOurs || feed.isWatched || isHeard || (isNear && !feed.hasFrame && !!video.srcObject);
    this.#playback ??= new Playback(video, () => {
      this.#tellStatus();
      this.#node.report(
        new Problem('autoplay-blocked', 'the browser will not play the video until someone interacts with the page'),
      );
    });
    this.#playback.steer(playing, allowed);
  }

  /** One seek at a time: a new one would cancel the last, and a scrub would show no frame until it stopped. */
  #seek(): void {
    const { video } = this;
    const { time, playing, loop } = this.#request.orders;
    if (time === undefined || playing || !video.readyState) this.#soughtTime = undefined;
    else if (time !== this.#soughtTime && !video.seeking) {
      this.#soughtTime = time;
      const { duration } = video;
      const target = loop && time > duration ? time % duration : time;
      this.hasStarted = true;
      if (target !== video.currentTime) video.currentTime = target;
    }
    this.#node.refining = video.seeking || (time !== undefined && !playing && time !== this.#soughtTime);
  }

  showFrame(): void {
    const node = this.#node;
    const { video } = this.#feed as VideoFeed;
    if (node.status === 'failed' || node.status === 'blocked') return;
    if (!this.#hasLoaded) this.#seek();
    if (video.seeking) return;
    this.hasStarted ||= !video.paused || video.currentTime > 0;
    this.#present();
    node.setStatus('ready');
    if (!this.#hasLoaded) node.emit('onLoad');
    this.#hasLoaded = true;
  }

  #present(): void {
    const { element: twin, stage, naturalSize } = this.#node;
    const feed = this.#feed as VideoFeed;
    const { videoWidth, videoHeight } = feed.video;
    const [across, down] = this.#request.crop ?? [1, 1];
    if (naturalSize?.[0] !== videoWidth * across || naturalSize[1] !== videoHeight * down) this.#measure();
    if (feed.version !== this.#shownVersion || this.fit.media !== feed || this.fit.texelWidth !== videoWidth * across) {
      this.fit.show(feed, videoWidth * across, videoHeight * down);
    }
    this.#shownVersion = feed.version;
    // The user's element is elsewhere, so its twin is a copy.
    if (twin.localName === 'canvas' && !stage.facade.covered)
      paintOnto(twin as HTMLCanvasElement, feed.video, videoWidth, videoHeight);
  }

  #shownVersion = 0;
}
