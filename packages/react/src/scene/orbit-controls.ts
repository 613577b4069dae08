'use client';

import { orbitDefinition, type OrbitHandle, type OrbitSchema, type OrbitState } from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

interface OrbitEvents {
  /** Runs when a gesture, a key or the handle sends the view somewhere. */
  onChange?(state: OrbitState): void;
}

/** Lets people turn, slide and zoom the view, by pointer, touch or keys. The page still scrolls. */
export const OrbitControls = /* @__PURE__ */ createComponent<OrbitSchema, PictureProps & OrbitEvents, OrbitHandle>(
  orbitDefinition,
);
