import { paintOnto, uploadElement } from '../../gl/upload.js';
import { hasData, type VideoFeed } from '../video-feed.js';

/** Has a feed's frames go through a 2D canvas, which turns them upright and brings HDR into range as `<video>` does. */
export function uploadThroughCanvas(feed: VideoFeed): void {
  const canvas = document.createElement('canvas');
  feed.uploadFrame = (gpu, video, width, height) =>
    uploadElement(gpu, paintOnto(canvas, video, width, height), width, height);
}

/** Gives nothing while there is no frame to ask, which in Chromium can be so for a moment after it has loaded. */
function isHdr(video: HTMLVideoElement): boolean | undefined {
  try {
    const frame = new VideoFrame(video);
    const { transfer } = frame.colorSpace;
    frame.close();
    return /pq|hlg/.test(`${transfer}`);
  } catch (thrown) {
    // Pixels that cannot be read are reported when they are uploaded.
    return (thrown as Error).name === 'InvalidStateError' ? undefined : false;
  }
}

const files = new WeakMap<VideoFeed, { url: string; isHdr?: boolean }>();

/** Chooses how a feed's frames are uploaded, once for each file. The user's own element may go on to another. */
export function chooseUpload(feed: VideoFeed): void {
  const { video } = feed;
  let file = files.get(feed);
  if (file?.url !== video.currentSrc) {
    files.set(feed, (file = { url: video.currentSrc }));
    feed.uploadFrame = uploadElement;
  }
  if (file.isHdr !== undefined || !hasData(video) || !(file.isHdr = isHdr(video))) return;
  uploadThroughCanvas(feed);
  // A frame may have been uploaded already.
  feed.announce();
}
