import { CAMERA_PROBLEMS, CameraPicker } from '../kit/cameras.js';
import { FileButton } from './file-button.js';
import { Icon } from './icon.js';
import { fingerprintOf, newStep, type Look } from './look.js';
import { PRESETS } from './presets.js';
import { SAMPLES, type Source } from './sources.js';
import { Thumbnail } from './thumbnail.js';
import type { Sources } from './use-source.js';

/** A green screen that nothing has keyed. */
const ON_GREEN = { background: '#19a940' };

function CameraNote({ camera }: Pick<Sources, 'camera'>) {
  const { status, devices, stream, retry, setOn, setDeviceId } = camera;
  const problem = CAMERA_PROBLEMS[status];
  const picker = devices.length > 1 && <CameraPicker webcam={camera} onChange={setDeviceId} />;
  if (problem) {
    return (
      <div className="pg-note">
        <p role="alert" className="problem">
          {problem}
        </p>
        {picker}
        <button onClick={retry}>Try again</button>
        <button onClick={() => setOn(false)}>Go without</button>
      </div>
    );
  }
  if (status === 'off') return null;
  return (
    <div className="pg-note">
      <p role="status">{stream ? 'The camera is on. Its picture stays on this page.' : 'Waiting for the camera…'}</p>
      {picker}
      <button onClick={() => setOn(false)}>Turn it off</button>
    </div>
  );
}

export function SourceStrip({ sources, onFile }: { sources: Sources; onFile(file: File): void }) {
  const { source, own, choose, camera } = sources;
  const tile = (label: string, it: Source) => (
    <button key={label} className="pg-tile" aria-pressed={it === source} onClick={() => choose(it)}>
      <span className="pg-tile-face" style={it === SAMPLES.Chroma ? ON_GREEN : undefined}>
        <Thumbnail src={it.still} look={PRESETS.Original} />
        {it.kind === 'video' && <Icon name="play" />}
      </span>
      <bdi>{label}</bdi>
      {it.kind === 'video' && <span className="pg-unseen">, video</span>}
    </button>
  );
  return (
    <section className="pg-sources" aria-label="Source">
      <h2>Source</h2>
      <div className="pg-strip">
        <FileButton className="pg-tile" accept="image/*,video/*,.cube" onFile={onFile}>
          <span className="pg-tile-face pg-action">
            <Icon name="file" />
          </span>
          Your file
        </FileButton>
        <button
          className="pg-tile"
          aria-pressed={source.kind === 'camera'}
          onClick={() => (CAMERA_PROBLEMS[camera.status] ? camera.retry() : camera.setOn(camera.status === 'off'))}
        >
          <span className="pg-tile-face pg-action">
            <Icon name="camera" />
          </span>
          Camera
        </button>
        {own && tile(own.name, own)}
        {Object.entries(SAMPLES).map(([label, sample]) => tile(label, sample))}
      </div>
      <CameraNote camera={camera} />
    </section>
  );
}

interface LookStripProps {
  still: Source['still'];
  look: Look;
  onChoose(look: Look): void;
}

export function LookStrip({ still, look, onChoose }: LookStripProps) {
  const fingerprint = fingerprintOf(look);
  return (
    <section className="pg-looks" aria-label="Looks">
      <h2>Looks</h2>
      <div className="pg-strip">
        {Object.entries(PRESETS).map(([label, preset]) => (
          <button
            key={label}
            className="pg-tile"
            aria-pressed={fingerprintOf(preset) === fingerprint}
            onClick={() => onChoose(preset.map(({ name, props }) => newStep(name, props)))}
          >
            <span className="pg-tile-face">
              <Thumbnail src={still} look={preset} />
            </span>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}
