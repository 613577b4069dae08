'use client';

import { createContext, useContext, useEffect, useLayoutEffect } from 'react';
import { UndulaError, type OutputMethods, type Stage } from '../../../core/src/index.js';

/** What a canvas's `ref` and `useCanvas()` give. */
export interface CanvasHandle extends OutputMethods {
  /** The canvas's root element. */
  readonly element: HTMLDivElement;
  /** Draws again, for a source that cannot tell when it changes. */
  invalidate(): void;
}

export interface CanvasContextValue {
  readonly stage: Stage;
  readonly handle: CanvasHandle;
}

export const CanvasContext = /* @__PURE__ */ createContext<CanvasContextValue | null>(null);

export function useCanvasContext(component: string): CanvasContextValue {
  const context = useContext(CanvasContext);
  if (!context) throw new UndulaError('outside-canvas', component, 'it is outside any <WebGLCanvas>');
  return context;
}

/** React 18 warns of layout effects on the server, where no effect runs anyway. */
export const useCommitEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
