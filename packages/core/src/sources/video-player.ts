import { listen, type Cleanup } from '../events.js';
import { NO_MEDIA } from '../gl/media.js';
import { onDemand } from '../on-demand.js';
import type { PictureNode } from '../tree/node.js';
import type { CrossOrigin } from './cross-origin.js';
import { Fit, type FitSchema } from './fit.js';
import type { VideoCare } from './video-care/index.js';
import { dropsRotation, hasData, isHdr, VideoFeed } from './video-feed.js';

/** What is to be played, and how. The twin has its own `loop` and `muted`. An absent setting is left as it is. */
export interface VideoRequest {
  /** A URL or a stream for the twin to play. */
  readonly input?: string | MediaStream;
  /** The user's own element, in place of the twin. */
  readonly element?: HTMLVideoElement | null;
  readonly crossOrigin?: CrossOrigin;
  readonly poster?: string;
  /** Players with the same key share one feed. */
  readonly key?: unknown;
  readonly playing?: boolean;
  readonly loop?: boolean;
  readonly muted?: boolean;
  readonly playbackRate?: number;
  /** It asks for more than plain playback. */
  readonly isSpecial?: unknown;
  /** The time to hold while it is not playing. */
  readonly time?: number;
  /** The share of the frame's width and height that is colour, where the rest is its alpha. */
  readonly crop?: readonly [number, number];
}

const videoCare = onDemand(() => import('./video-care/index.js'));

/** Plays a file, a stream or the user's element for one node, and shows its frames there. */
export class VideoPlayer {
  readonly node: PictureNode<FitSchema>;
  readonly fit: Fit;
  request: VideoRequest = {};
  video!: HTMLVideoElement;
  feed?: VideoFeed;
  /** What plain playback does not need. It arrives after the first frame, or as soon as it is needed. */
  care?: VideoCare;
  /** The feed's version when it was last shown, and 0 before the first frame. */
  shownVersion!: number;
  /** Whether the video has played or seeked, so that a poster has had its turn. */
  hasStarted?: boolean;
  /** Whether the browser has refused to play it without a gesture. */
  isBlocked?: boolean;
  /** Whether the element was last asked to play. */
  #asked?: boolean;
  /** Whether someone else had paused it by the time that it went out of sight. */
  #wasPaused?: boolean;
  #stopListening?: Cleanup;

  constructor(node: PictureNode<FitSchema>) {
    this.node = node;
    this.fit = new Fit(node);
  }

  /** Call from the node's `sync`, and with an empty request when it stops. */
  sync(request: VideoRequest): void {
    const { node, request: old } = this;
    const { input, element, key, crossOrigin } = request;
    if (node.attached || !key) {
      const video = element ?? (node.element as HTMLVideoElement);
      const isNew = input !== old.input || video !== this.video || crossOrigin !== old.crossOrigin;
      if (isNew || key !== old.key) this.#leaveFeed(!isNew);
      if (isNew) this.#close();
      this.request = request;
      if (isNew) this.#open(video);
      if (input || element) this.feed ??= VideoFeed.join(key, this);
    } else if ((this.feed?.players.size ?? 0) > 1) {
      // The others must not wait on an element that has left the page.
      this.#leaveFeed(false);
    }

    const code = node.stage.want(videoCare);
    this.care ??= code && new code.VideoCare(this);
    if (this.care) this.care.sync();
    else this.#awaitsCare();
    this.feed?.review();
    this.showFrame();
  }

  /** Asks for `care` if frames would be wrong without it, and returns whether they would. */
  #awaitsCare(): unknown {
    const { video, request, node } = this;
    const { stage } = node;
    const isOdd = video.error || (hasData(video) && !video.videoWidth) || dropsRotation(video) || this.isBlocked;
    const isTooLarge = Math.max(video.videoWidth, video.videoHeight) > stage.abilities.maxSize;
    const isNeeded = isOdd || isTooLarge || request.isSpecial || stage.outlet || isHdr(video);
    if (isNeeded && stage.need(videoCare)) stage.conditionsChanged();
    return isNeeded;
  }

  #leaveFeed(keepsPlace: boolean): void {
    const { feed, video } = this;
    if (feed && !this.request.element) video.pause();
    if (keepsPlace) this.care?.takeOverPlace();
    this.feed = this.#asked = this.#wasPaused = undefined;
    feed?.leave(this);
  }

  /** Frees the decoder and ends the download. The user's own element is left alone. */
  #close(): void {
    const { video, request } = this;
    this.#stopListening?.();
    this.care?.close();
    if (!request.input) return;
    // React has already put in any file that takes its place.
    if (video.getAttribute('src') === request.input) video.removeAttribute('src');
    else if (video.srcObject) video.srcObject = null;
    else return;
    video.load();
  }

  #open(video: HTMLVideoElement): void {
    const { node, fit } = this;
    const { input, element, crossOrigin = null } = this.request;
    this.video = video;
    this.shownVersion = 0;
    this.hasStarted = this.isBlocked = false;
    if (!input && !element) {
      fit.show(NO_MEDIA, 0, 0);
      return node.setStatus('ready');
    }

    node.markMoving();
    node.setStatus(fit.media === NO_MEDIA ? 'loading' : 'waiting');
    if (typeof input === 'object') video.srcObject = input;
    else if (input && (video.getAttribute('src') !== input || video.crossOrigin !== crossOrigin)) {
      Object.assign(video, { crossOrigin, src: input });
    }
    const events = 'error loadedmetadata loadeddata resize playing pause';
    this.#stopListening = listen(video, events, node.stage.conditionsChanged);
  }

  /** Plays or pauses the element, and leaves alone a pause or a play that someone else asked for. */
  steer(): void {
    const { video, feed, node } = this;
    const { element, playing } = this.request;
    const isNear = feed?.any('isNear');
    if (isNear && !element) video.preload = 'auto';
    if (!playing) this.#wasPaused = false;

    // Sound goes on off screen, and a stream has to play to give its first frame.
    const isNeeded = (node.attached && !video.muted) || (isNear && video.srcObject && !feed?.version);
    const wanted = playing && !!(element || isNeeded || feed?.any('isWatched'));
    // The user's element must not start before `care` has muted it.
    if (playing === undefined || wanted === this.#asked || (element && !this.care)) return;
    if (this.#asked) this.#wasPaused = playing && video.paused && !this.isBlocked;
    this.#asked = wanted;
    this.isBlocked = false;
    if (wanted && !this.#wasPaused) this.play();
    else video.pause();
  }

  /** Never by the `autoplay` attribute, which plays even inside a hidden Activity. */
  play(): void {
    // Any other refusal is a pause that overtook it, or a file's error, which has an event of its own.
    this.video.play().catch(({ name }: Error) => {
      this.isBlocked = name === 'NotAllowedError';
      this.node.stage.conditionsChanged();
    });
  }

  /** Shows the feed's latest frame, if it has not been shown. */
  showFrame(): void {
    const { node, fit, feed, care, request } = this;
    if (!feed) return;
    const { video, version } = feed;
    const width = video.videoWidth * (request.crop?.[0] ?? 1);
    const height = video.videoHeight * (request.crop?.[1] ?? 1);
    fit.setNaturalSize(width, height);
    const isRight = care ? care.admitsFrame() : !this.#awaitsCare();
    if (!isRight || !version || !hasData(video)) return;
    if (version === this.shownVersion && feed === fit.media && width === fit.texelWidth) return;

    fit.show(feed, width, height);
    node.setStatus('ready');
    this.hasStarted ||= !video.paused || video.currentTime > 0;
    if (!this.shownVersion) node.emit('onLoad');
    this.shownVersion = version;
  }
}
