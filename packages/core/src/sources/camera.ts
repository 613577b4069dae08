import { Problem } from '../errors.js';
import { listen, type Cleanup } from '../events.js';

/** `off` is for a camera that is not enabled. */
export type CameraStatus = 'off' | 'prompting' | 'live' | 'denied' | 'missing' | 'busy' | 'insecure';

export interface CameraState {
  /** `prompting`, `live`, `denied`, `missing`, `busy` or `insecure`, or `off` while it is not enabled. */
  readonly status: CameraStatus;
  /** Null until the camera is live. */
  readonly stream: MediaStream | null;
  /** The cameras of this device. The list is empty until one has been allowed. */
  readonly devices: readonly MediaDeviceInfo[];
  readonly problem?: Problem;
}

export interface CameraChoice {
  /** One of `devices`. It wins over `facingMode`. */
  deviceId?: string;
  /** `user` is the front camera, and `environment` the back. */
  facingMode?: 'user' | 'environment';
  /** Further constraints on the video track. */
  constraints?: MediaTrackConstraints;
  /** Asks for the microphone too. */
  audio?: boolean | MediaTrackConstraints;
}

export function constraintsFor({
  deviceId,
  facingMode = 'user',
  constraints,
  audio = false,
}: CameraChoice): MediaStreamConstraints {
  const camera = deviceId ? { deviceId: { exact: deviceId } } : { facingMode };
  return { audio, video: { width: { ideal: 1280 }, height: { ideal: 720 }, ...camera, ...constraints } };
}

const REASONS = {
  denied: 'access to the camera was denied',
  missing: 'no camera that fits is connected',
  busy: 'the camera is in use or would not start',
  insecure: 'browsers give the camera only to secure pages',
};

function failureOf({ name }: Error): keyof typeof REASONS {
  if (/NotAllowed|Security|NotSupported/.test(name)) return 'denied';
  return /NotReadable|Abort/.test(name) ? 'busy' : 'missing';
}

const stopTracks = (stream: MediaStream | null) => stream?.getTracks().forEach((track) => track.stop());

const cameras = new Map<string, Camera>();
/** Phones run one camera at a time, so each request waits for the one before it, which may have to be stopped first. */
let lastRequest: Promise<unknown> = Promise.resolve();

/** A camera that is open for as long as anyone holds it. Equal constraints share one stream. */
export class Camera {
  state: CameraState = { status: 'prompting', stream: null, devices: [] };
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  readonly #stopListening?: Cleanup;
  #stopWatchingTrack?: Cleanup;
  #isRequested = false;

  /** `onChange` runs whenever `state` has changed. */
  static hold(constraints: MediaStreamConstraints, onChange: () => void): [camera: Camera, release: Cleanup] {
    const key = JSON.stringify(constraints);
    const camera = cameras.get(key) ?? new Camera(key);
    cameras.set(key, camera);
    camera.#listeners.add(onChange);
    camera.retry();
    return [camera, () => camera.#release(onChange)];
  }

  constructor(key: string) {
    this.#key = key;
    this.#stopListening = navigator.mediaDevices && listen(navigator.mediaDevices, 'devicechange', this.#listDevices);
  }

  /** Asks again, unless the camera is live or being asked for. */
  readonly retry = (): void => {
    const { status, stream } = this.state;
    // A track that a holder has stopped fires no event.
    if (this.#isRequested || stream?.getVideoTracks()[0]?.readyState === 'live' || !this.#listeners.size) return;
    this.#isRequested = true;
    this.#stopWatchingTrack?.();
    stopTracks(stream);
    if (status !== 'prompting') this.#set({ status: 'prompting', stream: null, problem: undefined });
    lastRequest = lastRequest.then(() => this.#open());
  };

  #release(onChange: () => void): void {
    this.#listeners.delete(onChange);
    // StrictMode takes it again in the same task, and should not cost a second request.
    queueMicrotask(() => {
      if (this.#listeners.size) return;
      if (cameras.get(this.#key) === this) cameras.delete(this.#key);
      this.#stopListening?.();
      this.#stopWatchingTrack?.();
      stopTracks(this.state.stream);
    });
  }

  async #open(): Promise<void> {
    const { mediaDevices } = navigator;
    try {
      if (!mediaDevices) return this.#fail('insecure');
      const stream = this.#listeners.size ? await mediaDevices.getUserMedia(JSON.parse(this.#key)) : null;
      this.#isRequested = false;
      // Permission can come after the last holder has gone.
      if (!stream || !this.#listeners.size) return stopTracks(stream);
      this.#stopWatchingTrack = listen(stream.getVideoTracks()[0] as MediaStreamTrack, 'ended', this.#onEnded);
      this.#set({ status: 'live', stream });
    } catch (thrown) {
      this.#fail(failureOf(thrown as Error), thrown);
    }
    // After a failure too, so that another camera can be offered in place of one that is busy.
    void this.#listDevices();
  }

  /** A track ends in the same way whether its camera was unplugged or its permission was taken back. */
  readonly #onEnded = async (): Promise<void> => {
    const { stream } = this.state;
    this.#stopWatchingTrack?.();
    // Android's WebView has no `permissions`.
    const permission = await navigator.permissions?.query({ name: 'camera' }).catch(() => undefined);
    if (stream === this.state.stream) this.#fail(permission?.state === 'denied' ? 'denied' : 'missing');
  };

  readonly #listDevices = async (): Promise<void> => {
    const devices = await navigator.mediaDevices.enumerateDevices();
    // Until a camera has been allowed, one with no id stands for them all.
    this.#set({ devices: devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId) });
  };

  #fail(status: keyof typeof REASONS, cause?: unknown): void {
    stopTracks(this.state.stream);
    this.#isRequested = false;
    this.#set({ status, stream: null, problem: new Problem(`camera-${status}`, REASONS[status], cause) });
  }

  #set(change: Partial<CameraState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
