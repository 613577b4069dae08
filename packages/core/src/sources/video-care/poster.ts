import { Problem } from '../../errors.js';
import { listen, type Cleanup } from '../../events.js';
import type { Gpu } from '../../gl/gpu.js';
import { NO_MEDIA } from '../../gl/media.js';
import { uploadElement } from '../../gl/upload.js';
import { conceals } from '../../tree/concealment.js';
import { nameOf } from '../download.js';
import { Fit } from '../fit.js';
import type { VideoPlayer } from '../video-player.js';

/** The image that a video shows until it starts. The first frame waits for whichever of the two comes first. */
export class Poster {
  isLoading = false;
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
    const isAlone = !request.input && !request.element && !!(url ?? this.#url);
    if (url !== this.#url) this.#replace(url);
    if (isAlone) node.setStatus(this.isLoading && !this.shown ? 'loading' : 'ready');
    else if (this.shown && node.status === 'loading') node.setStatus('waiting');
  }

  /** The old poster stays until the new one has loaded, unless it was concealed: the new props may not hide it. */
  #replace(url: string | undefined): void {
    const { node, fit } = this.#player;
    this.#url = url;
    this.isLoading = !!url;
    this.#stopLoading?.();
    if (url) this.#load(url);
    if (url && !conceals(node.stage.drawnPlan)) return;
    if (this.shown && node.status === 'waiting' && fit.media === NO_MEDIA) node.setStatus('loading');
    this.#fit.show(NO_MEDIA, 0, 0);
  }

  #load(url: string): void {
    const { node, request } = this.#player;
    const image = new Image();
    image.crossOrigin = request.crossOrigin ?? 'anonymous';
    image.src = url;
    this.#stopLoading = listen(image, 'load error', ({ type }) => {
      const { naturalWidth: width, naturalHeight: height } = image;
      this.isLoading = false;
      node.stage.conditionsChanged();
      if (type === 'error') {
        this.#fit.show(NO_MEDIA, 0, 0);
        return node.report(new Problem('load-failed', `its poster ${nameOf(url)} is no image, or lacks CORS headers`));
      }
      this.#fit.naturalSize = [width, height];
      // The video's own shape wins, as it does for a <video> that is playing.
      node.naturalSize ??= this.#fit.naturalSize;
      const upload = (gpu: Gpu) => uploadElement(gpu, image, width, height);
      this.#fit.show({ version: 1, isPoster: true, upload }, width, height);
    });
  }
}
