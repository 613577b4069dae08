import { feedsOf, nodesInUse, Problem, type Cleanup, type Stage } from '../../../core/src/index.js';
import type { RecordOptions } from './options.js';

type Sound = [track: MediaStreamTrack | undefined, release: Cleanup];

const isLiveSound = ({ kind, readyState }: MediaStreamTrack) => kind === 'audio' && readyState === 'live';

const borrowed = (track?: MediaStreamTrack): Sound => [track, () => {}];

const owned = (stream: MediaStream): Sound => [
  stream.getAudioTracks()[0],
  () => stream.getTracks().forEach((track) => track.stop()),
];

async function microphone(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch (thrown) {
    const isDenied = (thrown as Error).name === 'NotAllowedError';
    const reason = `the microphone ${isDenied ? 'is not allowed' : 'could not be opened'}`;
    throw new Problem(isDenied ? 'camera-denied' : 'camera-missing', reason, thrown);
  }
}

/** The track that a recording's `audio` option means, and the function that lets go of it. */
export async function findSound(stage: Stage, audio: RecordOptions['audio']): Promise<Sound> {
  if (!audio) return borrowed();
  if (audio !== true) {
    const tracks = 'getAudioTracks' in audio ? audio.getAudioTracks() : [audio];
    const track = tracks.find(isLiveSound);
    if (track || !tracks.length) return borrowed(track);
    throw new Problem('invalid-prop', 'audio must be a sound that has not been stopped');
  }

  const videos = [...feedsOf(stage)].map(({ video }) => video);
  const given = videos
    .flatMap(({ srcObject }) => (srcObject as MediaStream | null)?.getTracks() ?? [])
    .find(isLiveSound);
  if (given) return borrowed(given);
  if (nodesInUse(stage).some(({ isPrivate }) => isPrivate)) return owned(await microphone());

  for (const video of videos as (HTMLVideoElement & { captureStream?(): MediaStream })[]) {
    const [track, release] = video.currentSrc && video.captureStream ? owned(video.captureStream()) : borrowed();
    if (track) return [track, release];
    release();
  }
  return borrowed();
}
