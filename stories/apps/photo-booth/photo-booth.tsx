import { useRef, useState } from 'react';
import { ImageTexture, useWebcam, WebcamTexture, WebGLCanvas, type CanvasHandle } from 'undula';
import { CAMERA_PROBLEMS, CameraPicker } from '../../kit/cameras.js';
import { reasonOf } from '../../kit/reason.js';
import { colosseum } from '../../media/index.js';
import { AppBar } from '../app-bar.js';
import { takeLostFocus } from './focus.js';
import { LookPicker } from './look-picker.js';
import { DESIGN_WIDTH, LOOKS, type Look } from './looks.js';
import './photo-booth.css';
import { Shots, type Shot } from './shots.js';
import { Shutter } from './shutter.js';

const INVITATION = 'Try the looks on this sample, or step in. Nothing leaves your browser.';

export function PhotoBooth() {
  const canvas = useRef<CanvasHandle>(null);
  const shotCount = useRef(0);
  const [enabled, setEnabled] = useState(false);
  const [deviceId, setDeviceId] = useState<string>();
  const [look, setLook] = useState<Look>('Natural');
  const [shots, setShots] = useState<Shot[]>([]);
  const [problem, setProblem] = useState('');
  const webcam = useWebcam({ enabled, deviceId });
  const { stream, status, devices, retry } = webcam;

  const keep = async (coming: Promise<Blob>) => {
    setProblem('');
    try {
      const file = await coming;
      const shot = { file, look, number: ++shotCount.current };
      setShots((older) => [shot, ...older]);
    } catch (thrown) {
      setProblem(`That could not be saved. ${reasonOf(thrown)}`);
    }
  };

  const picture = stream ? <WebcamTexture stream={stream} /> : <ImageTexture src={colosseum.src} />;
  const failure = CAMERA_PROBLEMS[status];
  const overlay =
    status === 'live' ? (
      <Shutter canvas={canvas} onShot={keep} />
    ) : (
      <div className="booth-invitation">
        <p role="status">{failure ?? (enabled ? 'Waiting for the camera…' : INVITATION)}</p>
        <button
          ref={devices.length > 0 ? takeLostFocus : undefined}
          onClick={failure ? retry : () => setEnabled(!enabled)}
        >
          {failure ? 'Try again' : enabled ? 'Cancel' : 'Start the camera'}
        </button>
      </div>
    );

  return (
    <div>
      <AppBar title={<h1>Photo booth</h1>}>
        {enabled && devices.length > 0 && (
          <CameraPicker className="booth-cameras" webcam={webcam} onChange={setDeviceId} />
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
