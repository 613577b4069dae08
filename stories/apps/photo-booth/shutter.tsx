import { useEffect, useState, type RefObject } from 'react';
import type { CanvasHandle } from 'undula';
import { record, type Recording } from 'undula/export';
import { takeLostFocus } from './focus.js';
import { useCountdown } from './use-countdown.js';

const DELAYS = [0, 3, 10];
const LONGEST_CLIP_SECONDS = 60;

interface ShutterProps {
  canvas: RefObject<CanvasHandle | null>;
  /** Takes a photo or a clip that is on its way. */
  onShot(file: Promise<Blob>): void;
}

/** Records clips. Unmounting finishes one, so it is kept however it ends, even if the camera is unplugged. */
function useClip({ canvas, onShot }: ShutterProps) {
  const [recording, setRecording] = useState<Recording>();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => () => void recording?.stop(), [recording]);

  function start() {
    const onProgress = (share: number) => share < 1 && setSeconds(Math.floor(share * LONGEST_CLIP_SECONDS));
    const next = record(canvas.current!, { mirror: true, duration: LONGEST_CLIP_SECONDS, onProgress });
    setSeconds(0);
    setRecording(next);
    onShot(next.finished.finally(() => setRecording((latest) => (latest === next ? undefined : latest))));
  }
  return { seconds, isRecording: !!recording, toggle: recording ? () => setRecording(undefined) : start };
}

/** The controls of a live camera. Unmounting them ends a countdown, and finishes a clip. */
export function Shutter({ canvas, onShot }: ShutterProps) {
  const [delay, setDelay] = useState(3);
  const clip = useClip({ canvas, onShot });
  const countdown = useCountdown(() => {
    onShot(canvas.current!.snapshot({ width: 'source', type: 'image/jpeg', quality: 0.92 }));
  });
  return (
    <>
      <div className="booth-countdown" aria-live="assertive">
        {countdown.left}
      </div>
      {clip.isRecording && (
        <span className="booth-recording on-picture" role="timer" aria-label="Length of the clip">
          0:{String(clip.seconds).padStart(2, '0')}
        </span>
      )}
      <div className="booth-controls">
        <select
          className="on-picture"
          aria-label="Countdown"
          value={delay}
          onChange={({ target }) => setDelay(Number(target.value))}
        >
          {DELAYS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds ? `${seconds} s` : 'No wait'}
            </option>
          ))}
        </select>
        <button
          ref={takeLostFocus}
          className="booth-shutter"
          aria-label={countdown.left ? 'Cancel the countdown' : 'Take a photo'}
          onClick={() => (countdown.left ? countdown.cancel() : countdown.start(delay))}
        >
          {countdown.left && '✕'}
        </button>
        <button className="on-picture booth-record" onClick={clip.toggle}>
          {clip.isRecording ? 'Stop' : 'Record'}
        </button>
      </div>
    </>
  );
}
