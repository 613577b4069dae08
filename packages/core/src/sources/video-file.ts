import { Problem } from '../errors.js';
import { listen, type Cleanup } from '../events.js';
import { download, nameOf, unreachable, withoutCors, type CrossOrigin } from './download.js';

interface Outcomes {
  /** The element is loading the file again, and must be told to play again. */
  onRetry(): void;
  /** `isShown` means that the element plays it, though its pixels cannot be read. */
  onProblem(problem: unknown, isShown: boolean): void;
}

/**
 * Has `video` load `url`, and finds out why if it fails: the element's own error is the same for a 404, a missing CORS
 * header and an unknown codec.
 */
export function loadVideoFile(
  video: HTMLVideoElement,
  url: string,
  crossOrigin: CrossOrigin,
  outcomes: Outcomes,
): Cleanup {
  let attempt: 'first' | 'checking' | 'fresh' | 'plain' | 'over' = 'first';
  const giveUp = (problem: unknown, isShown = false) => {
    if (attempt !== 'over') outcomes.onProblem(problem, isShown);
    attempt = 'over';
  };
  const unplayable = () =>
    new Problem('decode-failed', `${nameOf(url)} is not a video that this browser can play`, video.error);

  const retry = (response?: Response) => {
    response?.body?.cancel();
    if (attempt === 'over') return;
    attempt = response ? 'fresh' : 'plain';
    if (!response) video.removeAttribute('crossorigin');
    video.load();
    outcomes.onRetry();
  };

  const settle = () => {
    if (attempt === 'checking') return;
    if (video.error && attempt === 'first') {
      attempt = 'checking';
      download(video.src, crossOrigin, 'reload').then(retry, giveUp);
    } else if (video.error) giveUp(attempt === 'plain' ? unreachable(url) : unplayable());
    // A file whose picture is in an unknown codec may still play as sound.
    else if (video.readyState >= video.HAVE_CURRENT_DATA && !video.videoWidth) giveUp(unplayable());
    else if (video.readyState && attempt === 'plain') giveUp(withoutCors(url), true);
  };

  const needsLoad = video.getAttribute('src') !== url || video.crossOrigin !== crossOrigin;
  video.crossOrigin = crossOrigin;
  if (needsLoad) video.src = url;
  // The events may have come and gone before hydration.
  else settle();
  const stopListening = listen(video, 'error loadedmetadata loadeddata', settle);
  return () => {
    attempt = 'over';
    stopListening();
  };
}

/** Frees the decoder and ends the download. */
export function unloadVideo(video: HTMLVideoElement): void {
  video.removeAttribute('src');
  video.srcObject = null;
  video.load();
}
