import { onTestFinished } from 'vitest';
import { spyOn } from './gl-probe.js';

/** Records the page's real camera requests, and the tracks that they give, until the test ends. */
export function watchCameras() {
  const requests: MediaStreamConstraints[] = [];
  const tracks: MediaStreamTrack[] = [];
  spyOn(MediaDevices.prototype, 'getUserMedia', (promise: Promise<MediaStream>, [constraints]) => {
    requests.push(constraints);
    promise.then(
      (stream) => tracks.push(...stream.getTracks()),
      () => {},
    );
  });
  return { requests, tracks, liveTracks: () => tracks.filter(({ readyState }) => readyState === 'live') };
}

/** Answers camera requests as a browser does that refuses them, until the returned function is called. */
export function refuseCamera(errorName: string): () => void {
  const { mediaDevices } = navigator;
  mediaDevices.getUserMedia = () => Promise.reject(new DOMException('Refused', errorName));
  const allow = () => void delete mediaDevices.getUserMedia;
  onTestFinished(allow);
  return allow;
}

/** A live stream of upright quadrants. */
export function quadrantStream(): MediaStream {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 48 });
  const context = canvas.getContext('2d');
  const stream = canvas.captureStream();
  const timer = setInterval(() => {
    ['red', 'lime', 'blue', 'white'].forEach((fillStyle, i) => {
      Object.assign(context, { fillStyle }).fillRect(32 * (i % 2), 24 * (i >> 1), 32, 24);
    });
  }, 30);
  onTestFinished(() => clearInterval(timer));
  return stream;
}
