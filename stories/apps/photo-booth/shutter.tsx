import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import type { CanvasHandle } from 'undula';
import { record } from 'undula/export';
import { takeLostFocus } from './focus.js';
import { useCountdown } from './use-countdown.js';

const DELAYS = [0, 3, 10];
const LONGEST_CLIP_SECONDS = 60;

interface ShutterProps {
  canvas: RefObject<CanvasHandle | null>;
  /** Takes a photo or a clip that is on its way. */
  onShot(file: Promise<Blob>): void;
}

/** Records for as long as it is mounted, so a clip is kept however it ends, even if the camera is unplugged. */
function Recorder({ canvas, onShot, onEnd }: ShutterProps & { onEnd(): void }) {
  const [seconds, setSeconds] = useState(0);
  const keep = useEffectEvent(onShot);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const recording = record(canvas.current!, { mirror: true });
    let isMounted = true;
    let timer: ReturnType<typeof setInterval> | undefined;
    let elapsed = 0;
    const tick = () => (++elapsed < LONGEST_CLIP_SECONDS ? setSeconds(elapsed) : end());
    recording.started.then(
      () => isMounted && (timer = setInterval(tick, 1000)),
      () => {
        if (!isMounted) return;
        // Stopping rejects with the reason that it could not start.
        keep(recording.stop());
        end();
      },
    );
    return () => {
      isMounted = false;
      clearInterval(timer);
      const clip = recording.stop();
      if (timer) keep(clip);
      else clip.catch(() => {});
    };
  }, [canvas]);
  return (
    <span className="booth-recording on-picture" role="timer" aria-label="Length of the clip">
      0:{String(seconds).padStart(2, '0')}
    </span>
  );
}

/** The controls of a live camera. Unmounting them ends a countdown, and finishes a clip. */
export function Shutter({ canvas, onShot }: ShutterProps) {
  const [delay, setDelay] = useState(3);
  const [isRecording, setRecording] = useState(false);
  const countdown = useCountdown(() => {
    onShot(canvas.current!.snapshot({ width: 'source', type: 'image/jpeg', quality: 0.92 }));
  });
  return (
    <>
      <div className="booth-countdown" aria-live="assertive">
        {countdown.left}
      </div>
      {isRecording && <Recorder canvas={canvas} onShot={onShot} onEnd={() => setRecording(false)} />}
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
        <button className="on-picture booth-record" onClick={() => setRecording(!isRecording)}>
          {isRecording ? 'Stop' : 'Record'}
        </button>
      </div>
    </>
  );
}
