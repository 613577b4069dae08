import type { Cleanup } from '../../events.js';
import type { VideoFeed } from '../video-feed.js';

/** With no frame announced for this long, the browser is taken not to be sending frame callbacks. */
const SILENCE_MS = 250;
const POLL_MS = 33;

/** A number that changes with the frame. A stream's time runs on between frames, so its count is better. */
const progressOf = (video: HTMLVideoElement) =>
  (video.srcObject && video.getVideoPlaybackQuality().totalVideoFrames) || video.currentTime;

/** Announces the frames of a playing feed for as long as the browser does not. */
export function pollWhenSilent(feed: VideoFeed): Cleanup {
  let version: number;
  let progress: number;
  let timer: ReturnType<typeof setTimeout>;
  const look = () => {
    const isSilent = feed.version === version;
    if (isSilent && progressOf(feed.video) !== progress) feed.announce();
    ({ version } = feed);
    progress = progressOf(feed.video);
    timer = setTimeout(look, isSilent ? POLL_MS : SILENCE_MS);
  };
  look();
  return () => clearTimeout(timer);
}
