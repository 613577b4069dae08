import { Problem } from '../../errors.js';
import { NO_MEDIA } from '../../gl/media.js';
import { download, nameOf, unreachable, withoutCors } from '../download.js';
import { hasData } from '../video-feed.js';
import type { VideoPlayer } from '../video-player.js';

const PICTURE_WAIT_MS = 1000;

/** Finds out why a video fails. Its own error is the same for a 404, a missing CORS header and an unknown codec. */
export class Diagnosis {
  /** `fresh` is a second load past the cache, and `plain` one without CORS. */
  #attempt: 'first' | 'checking' | 'fresh' | 'plain' | 'over' = 'first';
  readonly #player: VideoPlayer;

  constructor(player: VideoPlayer) {
    this.#player = player;
  }

  /** Whether its frames are of no use, for now or for good. */
  get withholdsFrames(): boolean {
    return this.#attempt !== 'first' && this.#attempt !== 'fresh';
  }

  check(): void {
    const { video, request } = this.#player;
    const { input, crossOrigin = 'anonymous' } = request;
    const attempt = this.#attempt;
    if (attempt === 'checking' || attempt === 'over') return;
    if (video.error && attempt === 'first' && typeof input === 'string') {
      this.#attempt = 'checking';
      download(video.src, crossOrigin, 'reload').then(this.#retry, this.#giveUp);
    } else if (video.error && attempt === 'plain') {
      this.#giveUp(unreachable(video.src));
    } else if (video.error) {
      this.#giveUp(this.#unplayable);
    } else if (this.#lacksPicture) {
      // Firefox is like that for a moment as any file loads.
      setTimeout(() => this.#lacksPicture && this.#giveUp(this.#unplayable), PICTURE_WAIT_MS);
    } else if (video.readyState && attempt === 'plain') {
      this.#giveUp(withoutCors(input), 'blocked');
    }
  }

  /** A file whose picture is in an unknown codec may still play as sound. */
  get #lacksPicture(): boolean {
    const { video, request } = this.#player;
    return typeof request.input === 'string' && hasData(video) && !video.videoWidth;
  }

  get #unplayable(): Problem {
    const { video, request } = this.#player;
    const reason = `${nameOf(video.currentSrc || request.input)} is not a video that this browser can play`;
    return new Problem('decode-failed', reason, video.error ?? undefined);
  }

  close(): void {
    this.#attempt = 'over';
  }

  readonly #retry = (response?: Response): void => {
    const player = this.#player;
    response?.body?.cancel();
    if (this.#attempt === 'over') return;
    this.#attempt = response ? 'fresh' : 'plain';
    if (!response) player.video.removeAttribute('crossorigin');
    player.video.load();
    if (player.request.playing && player.feed?.leader === player && player.feed.any('isWatched')) player.play();
  };

  readonly #giveUp = (problem: unknown, status: 'failed' | 'blocked' = 'failed'): void => {
    const { node, fit } = this.#player;
    if (this.#attempt === 'over') return;
    this.close();
    fit.show(NO_MEDIA, 0, 0);
    node.setStatus(status);
    node.report(problem);
    // A video that only its twin can show must stop sharing an element.
    node.stage.conditionsChanged();
  };
}
