import { useRef, useState } from 'react';
import { ImageTexture, useWebcam, WebcamTexture, WebGLCanvas, type CameraStatus, type CanvasHandle } from 'undula';
import { colosseum } from '../../media/index.js';
import { AppBar } from '../app-bar.js';
import { reasonOf } from '../reason.js';
import { takeLostFocus } from './focus.js';
import { LookPicker } from './look-picker.js';
import { DESIGN_WIDTH, LOOKS, type Look } from './looks.js';
import './photo-booth.css';
import { Shots, type Shot } from './shots.js';
import { Shutter } from './shutter.js';

const INVITATIONS: Record<Exclude<CameraStatus, 'live'>, string> = {
  off: 'Try the looks on this sample, or step in. Nothing leaves your browser.',
  prompting: 'Waiting for the camera…',
  denied: 'The camera is blocked. Allow it in the address bar, then try again.',
  missing: 'No camera was found. Connect one, then try again.',
  busy: 'Another program is using the camera. Close it, then try again.',
  insecure: 'Browsers give the camera only to pages on HTTPS or localhost.',
};

export function PhotoBooth() {
  const canvas = useRef<CanvasHandle>(null);
  const shotCount = useRef(0);
  const [enabled, setEnabled] = useState(false);
  const [deviceId, setDeviceId] = useState<string>();
  const [look, setLook] = useState<Look>('Natural');
  const [shots, setShots] = useState<Shot[]>([]);
  const [problem, setProblem] = useState('');
  const { stream, status, devices, retry } = useWebcam({ enabled, deviceId });

  const keep = async (coming: Promise<Blob>) => {
    setProblem('');
    try {
      const file = await coming;
      const shot = { file, look, number: ++shotCount.current };
      setShots((older) => [shot, ...older]);
    } catch (thrown) {
      setProblem(`That could not be saved: ${reasonOf(thrown)}`);
    }
  };

  const picture = stream ? <WebcamTexture stream={stream} /> : <ImageTexture src={colosseum.src} />;
  const hasFailed = enabled && status !== 'prompting';
  // Browsers list cameras with no id until one has been allowed.
  const cameras = devices.filter((device) => device.deviceId);
  const overlay =
    status === 'live' ? (
      <Shutter canvas={canvas} onShot={keep} />
    ) : (
      <div className="booth-invitation">
        <p role="status">{INVITATIONS[status]}</p>
        <button
          ref={cameras.length > 0 ? takeLostFocus : undefined}
          onClick={hasFailed ? retry : () => setEnabled(!enabled)}
        >
          {hasFailed ? 'Try again' : enabled ? 'Cancel' : 'Start the camera'}
        </button>
      </div>
    );

  return (
    <div>
      <AppBar title={<h1>Photo booth</h1>}>
        {enabled && cameras.length > 0 && (
          <select
            className="booth-cameras"
            aria-label="Camera"
            value={stream?.getVideoTracks()[0]?.getSettings().deviceId ?? deviceId}
            onChange={({ target }) => setDeviceId(target.value)}
          >
            {cameras.map((camera, index) => (
              <option key={camera.deviceId} value={camera.deviceId}>
                {camera.label || `Camera ${index + 1}`}
              </option>
            ))}
          </select>
        )}
        {stream && <button onClick={() => setEnabled(false)}>Turn off</button>}
      </AppBar>
      <main className="booth">
        <div>
          <WebGLCanvas
            ref={canvas}
            className="booth-preview"
            alt={`${stream ? 'Your camera' : colosseum.alt}, in the ${look} look`}
            designWidth={DESIGN_WIDTH}
            overlay={overlay}
          >
            {LOOKS[look](picture)}
          </WebGLCanvas>
          <p role="alert" className="problem">
            {problem}
          </p>
        </div>
        <LookPicker picture={picture} value={look} onChange={setLook} />
        <Shots shots={shots} onDelete={(shot) => setShots(shots.filter((other) => other !== shot))} />
      </main>
    </div>
  );
}
