import { useMemo, useRef, useState } from 'react';
import { useWebcam } from 'undula';
import { cameraSource, openFile, type Source } from './sources.js';

/** The picture under the effects. What is shown stays until a new file has been read or the camera is live. */
export function useSource(first: Source) {
  const [chosen, setChosen] = useState(first);
  const [own, setOwn] = useState<Source>();
  const [wantsCamera, setWantsCamera] = useState(false);
  const [deviceId, setDeviceId] = useState<string>();
  const webcam = useWebcam({ enabled: wantsCamera, deviceId });
  /** Counts choices, so that a file which is slow to open does not undo a later one. */
  const turn = useRef(0);

  function choose(source: Source) {
    turn.current++;
    setChosen(source);
    setWantsCamera(false);
  }

  async function open(file: File) {
    const mine = ++turn.current;
    const source = await openFile(file);
    if (mine !== turn.current) return;
    setOwn(source);
    choose(source);
  }

  function setCamera(isOn: boolean) {
    turn.current++;
    setWantsCamera(isOn);
  }

  const { stream } = webcam;
  const source = useMemo(
    () => (stream ? cameraSource(stream, deviceId, chosen.still) : chosen),
    [stream, deviceId, chosen],
  );
  return { source, own, choose, open, camera: { ...webcam, setDeviceId, setOn: setCamera } };
}

export type Sources = ReturnType<typeof useSource>;
