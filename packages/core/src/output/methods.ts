import { onDemand } from '../on-demand.js';
import type { Stage } from '../page/stage.js';
import type { OutputMethods } from './options.js';

const code = onDemand(() => import('./index.js'));

/** Where a handle keeps its stage, for `record`. */
const STAGE: unique symbol = /* @__PURE__ */ Symbol();

type Handle = OutputMethods & { [STAGE]?: Stage };

/** Lists the tracks of `media`, and of each clone as it is made. A clone outlives its original, and tells no one. */
function follow<Media extends MediaStream | MediaStreamTrack>(media: Media, tracks: MediaStreamTrack[]): Media {
  const clone = media.clone.bind(media) as () => Media;
  if ('kind' in media) tracks.push(media);
  else for (const track of media.getVideoTracks()) follow(track, tracks);
  return Object.assign(media, { clone: () => follow(clone(), tracks) });
}

/** The part of a canvas's handle that loads on its first use. */
export const outputMethods = (stage: Stage): Handle => ({
  [STAGE]: stage,
  snapshot: (options) => code.load().then((loaded) => loaded.snapshot(stage, options)),
  readPixels: (options) => code.load().then((loaded) => loaded.readPixels(stage, options)),
  captureStream(options) {
    // A stream from a context's canvas would go on to show the pixels of that context's next user.
    const paper = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    const tracks: MediaStreamTrack[] = [];
    code.load().then((loaded) => loaded.feedTracks(stage, paper, tracks, options));
    return follow(paper.canvas.captureStream(), tracks);
  },
});

export const stageOf = (handle: OutputMethods): Stage => (handle as Handle)[STAGE] as Stage;
