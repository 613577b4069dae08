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
    const listener = (frame: Frame) => latest.current(frame);
    stage.frameListeners.add(listener);
    stage.wake();
    return () => void stage.frameListeners.delete(listener);
  }, [stage]);
}
