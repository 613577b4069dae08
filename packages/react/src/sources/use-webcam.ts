'use client';

import { useCallback, useMemo, useRef, useState } from 'react';
import { Camera, constraintsFor, type CameraChoice, type CameraState } from '../../../core/src/index.js';
import { useCommitEffect } from '../canvas/stage-context.js';

export interface WebcamOptions extends CameraChoice {
  /** While false, the camera is off and no one is asked for it. The default is true. */
  enabled?: boolean;
}

/** What `useWebcam` returns. */
export interface Webcam extends Omit<CameraState, 'problem'> {
  /** The id of the camera that is live, or else of the one that was asked for: the value of a picker. */
  readonly deviceId: string | undefined;
  /** Asks again after a failure. */
  retry(): void;
}

/** Opens a camera for as long as the component is mounted, shown and `enabled`. It works outside a canvas too. */
export function useWebcam({ enabled = true, ...choice }: WebcamOptions = {}): Webcam {
  const request = enabled ? JSON.stringify(constraintsFor(choice)) : undefined;
  const [state, setState] = useState<Partial<CameraState>>({});
  const held = useRef<Camera>(undefined);

  // A layout effect, since Suspense ends only those when it hides a component.
  useCommitEffect(() => {
    if (!request) return;
    // The list stays while one camera gives way to another, so that a picker does not flicker.
    const follow = () => {
      const next = held.current?.state;
      setState(({ devices }) => ({ ...next, devices: next?.devices.length ? next.devices : devices }));
    };
    const [camera, release] = Camera.hold(JSON.parse(request), follow);
    held.current = camera;
    follow();
    return () => {
      held.current = undefined;
      release();
      follow();
    };
  }, [request]);

  const retry = useCallback(() => held.current?.retry(), []);
  const wanted = choice.deviceId;
  return useMemo(() => {
    const { devices = [] } = state;
    const { status = 'prompting', stream = null } = enabled ? state : { status: 'off' as const };
    return { status, stream, devices, deviceId: stream?.getVideoTracks()[0]?.getSettings().deviceId ?? wanted, retry };
  }, [enabled, state, wanted, retry]);
}
