import { listen, type Cleanup } from '../events.js';

/** Starts and stops one video element, and leaves alone a pause or a play that someone else asked for. */
export class Playback {
  /** Whether the browser has refused to play it without a gesture. */
  blocked = false;
  readonly #video: HTMLVideoElement;
  readonly #onBlocked: () => void;
  #wanted?: boolean;
  #allowed = false;
  /** Whether it is to play once it is allowed to. */
  #resumes = false;
  #stopAwaitingGesture?: Cleanup;

  constructor(video: HTMLVideoElement, onBlocked: () => void) {
    this.#video = video;
    this.#onBlocked = onBlocked;
  }

  /** `wanted` is what the props ask for. `allowed` is false while playing would be wasted, as it is off screen. */
  steer(wanted: boolean, allowed: boolean): void {
    if (wanted === this.#wanted && allowed === this.#allowed) return;
    if (wanted !== this.#wanted) this.#resumes = wanted;
    else if (this.#allowed) this.#resumes = !this.#video.paused || this.blocked;
    this.#wanted = wanted;
    this.#allowed = allowed;
    if (allowed && this.#resumes) return this.#play();
    this.dispose();
    this.#video.pause();
  }

  /** Never by the `autoplay` attribute, which plays even inside a hidden Activity. */
  readonly #play = (): void => {
    this.#video.play().then(
      () => this.dispose(),
      // Any other refusal is a pause that overtook it, or a file's error, which has an event of its own.
      ({ name }: Error) => {
        if (name !== 'NotAllowedError' || this.blocked || !this.#allowed || !this.#resumes) return;
        this.blocked = true;
        this.#stopAwaitingGesture = listen(this.#video.ownerDocument, 'click touchend keydown', this.#play, {
          capture: true,
        });
        this.#onBlocked();
      },
    );
  };

  dispose(): void {
    this.#stopAwaitingGesture?.();
    this.#stopAwaitingGesture = undefined;
    this.blocked = false;
  }
}
