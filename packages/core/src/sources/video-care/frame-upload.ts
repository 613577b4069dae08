import { paintOnto, uploadElement } from '../../gl/upload.js';
import { hasData, isHdr, type VideoFeed } from '../video-feed.js';

/** Has a feed's frames go through a 2D canvas, which turns them upright and brings HDR into range as `<video>` does. */
export function uploadThroughCanvas(feed: VideoFeed): void {
  const canvas = document.createElement('canvas');
  feed.uploadFrame = (gpu, video, width, height) =>
    uploadElement(gpu, paintOnto(canvas, video, width, height), width, height);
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
