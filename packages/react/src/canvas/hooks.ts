'use client';

import { useRef } from 'react';
import type { Frame } from '../../../core/src/index.js';
import { useCanvasContext, useCommitEffect, type CanvasHandle } from './stage-context.js';

/** The handle of the canvas that the component is in. */
export const useCanvas = (): CanvasHandle => useCanvasContext('useCanvas').handle;

/** Calls `callback` before each frame, for as long as the canvas's clock runs and the canvas can be seen. */
export function useFrame(callback: (frame: Frame) => void): void {
  const { stage } = useCanvasContext('useFrame');
  const latest = useRef(callback);
  useCommitEffect(() => {
    latest.current = callback;
  });
  useCommitEffect(() => {
    let calledAt: number | undefined;
    // A callback that changes the picture would otherwise keep a paused canvas moving.
    const listener = () => {
      const { running, time } = stage.clock;
      if (!running && time === calledAt) return;
      calledAt = time;
      stage.followClock();
      latest.current(stage.frame);
    };
    stage.frameListeners = [...stage.frameListeners, listener];
    stage.wake();
    return () => void (stage.frameListeners = stage.frameListeners.filter((other) => other !== listener));
  }, [stage]);
}
