import { Problem } from '../../errors.js';
import { listen, type Cleanup } from '../../events.js';
import { paintOnto } from '../../gl/upload.js';
import { dropsRotation, hasData } from '../video-feed.js';
import type { VideoPlayer } from '../video-player.js';
import type { PlaybackStatus } from '../video.js';
import { Diagnosis } from './diagnosis.js';
import { chooseUpload } from './frame-upload.js';
import { pollWhenSilent } from './polling.js';
import { Poster } from './poster.js';
import { rotationCheckOf } from './rotation.js';

/** Browsers round a seek down, and WebM rounds its times to milliseconds. Either would miss the start of a frame. */
const SEEK_MARGIN = 0.0006;

/** Stays a texel away from the seam, where the two halves bleed into each other. */
export const readPacked = ([across, down]: readonly [number, number]) => /* glsl */ `
  vec2 share = vec2(${across}, ${down});
  vec2 margin = 1.0 / vec2(textureSize(map, 0));
  uv = clamp(uv * share, margin, share - margin);
  return premultiply(vec4(texture(map, uv).rgb, texture(map, uv + 1.0 - share).g));
`;

/** Runs `start` when `condition` comes true, and what it returned when that ends. */
function during(start: () => Cleanup): (condition: unknown) => void {
  let stop: Cleanup | undefined;
  return (condition) => {
    if (condition) return void (stop ??= start());
    stop?.();
    stop = undefined;
  };
}

/** What a video needs beyond plain playback: posters, seeking, failures, refused autoplay, packed alpha, statuses. */
export class VideoCare {
  readonly poster: Poster;
  readonly #player: VideoPlayer;
  #diagnosis: Diagnosis;
  #soughtTime?: number;
  #status?: PlaybackStatus;
  /** Where a file had got to when it left the picture, in case it was only hidden. */
  #left?: { file: unknown; time: number };

  constructor(player: VideoPlayer) {
    this.#player = player;
    this.poster = new Poster(player);
    this.#diagnosis = new Diagnosis(player);
  }

  readonly #poll = during(() => pollWhenSilent(this.#player.feed as NonNullable<VideoPlayer['feed']>));

  readonly #awaitGesture = during(() => {
    const player = this.#player;
    player.node.report(new Problem('autoplay-blocked', 'the browser will not play it until someone interacts'));
    return listen(player.video.ownerDocument, 'click touchend keydown', () => player.play(), { capture: true });
  });

  /** Looks at how things stand, after any change of props, of the canvas or of the element. */
  sync(): void {
    const player = this.#player;
    const { video, feed, request, fit } = player;
    const leads = feed?.leader === player;
    if (!video.paused) player.isBlocked = false;
    fit.read = request.crop && readPacked(request.crop);
    this.poster.sync();
    this.#awaitGesture(player.isBlocked);
    this.#poll(false);
    this.#poll(leads && !video.paused && feed.any('isWatched'));
    player.node.refining = this.poster.isLoading;
    this.#keepPlace();
    if (!feed) return;

    this.#applySettings();
    this.#diagnosis.check();
    if (!player.shownVersion || !player.node.stage.isWatched) this.#seek();
    this.#markRefining();
    if (leads) for (const { care } of feed.players) if (care) care.#tell(player);
  }

  /** A seek empties the element, so it waits until the frame that is being made has been drawn. */
  update(): void {
    if (this.#player.request.time !== undefined) queueMicrotask(() => this.#seek());
  }

  /** Whether the element's frame is one to show. */
  admitsFrame(): boolean {
    const { node, video, feed, request, shownVersion } = this.#player;
    if (!shownVersion) this.#seek();
    this.#markRefining();
    if (video.seeking || this.#diagnosis.withholdsFrames) return false;
    if (feed) chooseUpload(feed);
    if (feed?.version && hasData(feed.video) && dropsRotation(video) && !rotationCheckOf(feed).look(feed)) return false;
    // The user's element is elsewhere on the page, so its twin is a copy.
    if (request.element && hasData(video) && video.videoWidth && !node.stage.screen.shown) {
      paintOnto(node.element as HTMLCanvasElement, video, video.videoWidth, video.videoHeight);
    }
    return true;
  }

  /** Call before it stops sharing another's element, so that its own goes on from there. */
  takeOverPlace(): void {
    const { feed, video } = this.#player;
    const time = feed?.video.currentTime;
    if (time && feed.video !== video && !video.srcObject) video.currentTime = time;
  }

  /** Call before the element is given another input. */
  close(): void {
    this.#soughtTime = this.#status = undefined;
    this.#diagnosis.close();
    this.#diagnosis = new Diagnosis(this.#player);
  }

  /** A file that is loaded anew after it was hidden goes on from where it was. */
  #keepPlace(): void {
    const { node, video, request } = this.#player;
    // WebKitGTK shows the first frame on its way to a time that was set any sooner.
    if (!video.readyState) return;
    // A Blob has another URL each time that it is shown.
    const { file } = node.props;
    const left = this.#left;
    const isFile = typeof request.input === 'string';
    this.#left = isFile && !node.attached ? { file, time: video.currentTime } : undefined;
    const isBack = isFile && node.attached && left?.file === file;
    if (isBack && left?.time && !video.currentTime) video.currentTime = left.time;
  }

  /** Each is set only when its prop changes, so that a person's own choice stands. */
  #applySettings(): void {
    const { video, request } = this.#player;
    const { element, loop, muted, playbackRate } = request;
    if (element && loop !== undefined) video.loop = loop;
    if (element && muted !== undefined && muted !== video.defaultMuted) video.muted = video.defaultMuted = muted;
    if (playbackRate && playbackRate !== video.defaultPlaybackRate) {
      video.playbackRate = video.defaultPlaybackRate = playbackRate;
    }
  }

  /** One seek at a time: a new one would cancel the last, and a scrub would show no frame until it stopped. */
  #seek(): void {
    const player = this.#player;
    const { video } = player;
    const { time, playing, loop } = player.request;
    if (time === undefined || playing || !video.readyState) this.#soughtTime = undefined;
    else if (time !== this.#soughtTime && !video.seeking) {
      const late = time && time + SEEK_MARGIN;
      // A scrub to the very end stays there, while the clock starts the next lap.
      const isAtEnd = time === video.duration && player.node.props.currentTime !== undefined;
      const target = loop && !isAtEnd && late > video.duration ? late % video.duration : late;
      this.#soughtTime = time;
      player.hasStarted = true;
      if (target !== video.currentTime) video.currentTime = target;
    }
    this.#markRefining();
  }

  #markRefining(): void {
    const { node, video, request, feed } = this.#player;
    const isHeld = request.time !== undefined && !request.playing;
    // `seeking` turns false a task before the `seeked` event, which brings the frame.
    const isOnItsWay = video.seeking || feed?.isBehind || request.time !== this.#soughtTime;
    node.refining = this.poster.isLoading || (isHeld && isOnItsWay);
  }

  #tell({ video, isBlocked }: VideoPlayer): void {
    const { node } = this.#player;
    const status = isBlocked ? 'blocked' : video.paused ? 'paused' : 'playing';
    // A camera's statuses are its own.
    if (status === this.#status || node.isPrivate || (!isBlocked && !hasData(video))) return;
    this.#status = status;
    node.emit('onStatus', status);
  }
}
