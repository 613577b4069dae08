import type { Cleanup } from '../events.js';
import { equal } from '../props/equal.js';
import { restyleTwins } from '../tree/restyle.js';
import type { Definition } from '../tree/definition.js';
import { isInUse } from '../tree/in-use.js';
import { Camera, constraintsFor, type CameraStatus } from './camera.js';
import { FIT_PROPS, fitStyles } from './fit.js';
import { VideoPlayer } from './video-player.js';

const props = {
  /** `user` is the front camera, which is mirrored on screen, and `environment` the back. */
  facingMode: { type: 'enum', options: ['user', 'environment'], default: 'user' },
  /** One of the `devices` of `useWebcam`. It wins over `facingMode`. */
  deviceId: { type: 'data', parse: (deviceId: string) => deviceId },
  /** Further constraints on the video track. The default size is 1280×720. */
  constraints: { type: 'data', parse: (constraints: MediaTrackConstraints) => constraints },
  /** A stream from `useWebcam`, in place of a camera of its own. While it is null, nothing is shown or asked for. */
  stream: { type: 'data', parse: (stream: MediaStream | null) => stream },
  ...FIT_PROPS,
} as const;

export type WebcamSchema = typeof props;

/** Webcams on computers do not say which way they face, and they face the person. */
const facesUser = (stream: MediaStream) => stream.getVideoTracks()[0]?.getSettings().facingMode !== 'environment';

export const webcamDefinition: Definition<WebcamSchema> = {
  name: 'WebcamTexture',
  role: 'source',
  props,
  standIn: fitStyles,
  create(node) {
    const player = new VideoPlayer(node);
    const { fit } = player;
    let held: { constraints: MediaStreamConstraints; camera: Camera; release: Cleanup } | undefined;
    let told: CameraStatus | undefined;
    node.isPrivate = true;
    node.stage.restyle = restyleTwins;

    function holdCamera(): void {
      const { stream, deviceId, facingMode, constraints: extra } = node.values;
      const constraints =
        node.attached && isInUse(node) && stream === undefined
          ? constraintsFor({ deviceId, facingMode, constraints: extra })
          : undefined;
      if (equal(constraints, held?.constraints)) return;
      held?.release();
      held = told = undefined;
      if (!constraints) return;
      const [camera, release] = Camera.hold(constraints, () => held && show());
      held = { constraints, camera, release };
    }

    function show(): void {
      const state = held?.camera.state;
      const stream = node.values.stream ?? state?.stream ?? undefined;
      if (stream) fit.mirrorByDefault = facesUser(stream);
      const key = node.stage.fallsBack || node.props.hasRef ? node : (stream ?? node);
      player.sync({ input: stream, key, playing: true, muted: true });
      if (!node.attached) return;
      Object.assign(node.element.style, { transform: (node.values.mirror ?? fit.mirrorByDefault) ? 'scaleX(-1)' : '' });
      const isOff = !isInUse(node);
      if (!stream) node.setStatus(isOff ? 'ready' : state?.problem ? 'failed' : 'waiting');

      const status = state?.status ?? (stream ? 'live' : isOff ? 'off' : undefined);
      if (!status || status === told) return;
      told = status;
      if (state?.problem) node.report(state.problem);
      node.emit('onStatus', status, retry);
    }

    const retry = () => held?.camera.retry();
    return {
      start: () => () => player.sync({}),
      sync() {
        holdCamera();
        show();
      },
      shape: fit.shape,
      plan: fit.plan,
    };
  },
};
