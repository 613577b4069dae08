import { Problem } from '../../errors.js';
import { listen, type Cleanup } from '../../events.js';
import type { Gpu } from '../../gl/gpu.js';
import { NO_MEDIA } from '../../gl/media.js';
import { uploadElement } from '../../gl/upload.js';
import { nameOf } from '../download.js';
import { Fit } from '../fit.js';
import type { VideoPlayer } from '../video-player.js';

/** The image that a video shows until it starts. The first frame waits for whichever of the two comes first. */
export class Poster {
  readonly #player: VideoPlayer;
  readonly #fit: Fit;
  #url?: string;
  #stopLoading?: Cleanup;

  constructor(player: VideoPlayer) {
    this.#player = player;
    this.#fit = new Fit(player.node);
  }

  /** Its picture, for as long as that takes the video's place. */
  get shown(): Fit | undefined {
    return this.#fit.media !== NO_MEDIA && !this.#player.hasStarted ? this.#fit : undefined;
  }

  sync(): void {
    const { request, hasStarted, node } = this.#player;
    const url = hasStarted || node.status === 'blocked' ? undefined : request.poster;
    if (this.shown && node.status === 'loading') node.setStatus('waiting');
    if (url === this.#url) return;
    this.#url = url;
    this.#stopLoading?.();
    if (url) this.#load(url);
    else this.#fit.show(NO_MEDIA, 0, 0);
  }

  #load(url: string): void {
    const { node, request } = this.#player;
    const image = new Image();
    image.crossOrigin = request.crossOrigin ?? 'anonymous';
    image.src = url;
    this.#stopLoading = listen(image, 'load error', ({ type }) => {
      const { naturalWidth: width, naturalHeight: height } = image;
      if (type === 'error') {
        this.#fit.show(NO_MEDIA, 0, 0);
        return node.report(new Problem('load-failed', `its poster ${nameOf(url)} is no image, or lacks CORS headers`));
      }
      this.#fit.naturalSize = [width, height];
      // The video's own shape wins, as it does for a <video> that is playing.
      node.naturalSize ??= this.#fit.naturalSize;
      const upload = (gpu: Gpu) => uploadElement(gpu, image, width, height);
      this.#fit.show({ version: 1, isPoster: true, upload }, width, height);
      node.stage.conditionsChanged();
    });
  }
}
