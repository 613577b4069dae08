import type { Stage } from '../page/stage.js';
import { capture } from './capture.js';
import type { CaptureOptions } from './options.js';

const isLive = ({ readyState }: MediaStreamTrack) => readyState === 'live';

/** Paints a canvas's frames on `paper` while any of its `tracks` is live, and ends them with the canvas. */
export async function feedTracks(
  stage: Stage,
  paper: CanvasRenderingContext2D,
  tracks: readonly MediaStreamTrack[],
  options: CaptureOptions = {},
): Promise<void> {
  await capture(stage, { paper, isWatching: () => tracks.some(isLive) }, options).catch((thrown) =>
    stage.root.report(thrown),
  );
  for (const track of tracks.filter(isLive)) {
    track.stop();
    track.dispatchEvent(new Event('ended'));
  }
}
