'use client';

import type { ReactNode } from 'react';
import { sceneDefinition } from '../../../core/src/index.js';
import { createComponent } from '../define/component.js';

/** A space for meshes and a camera. It is a picture like any other, so filters wrap it. */
export const Scene = /* @__PURE__ */ createComponent<
  typeof sceneDefinition.props,
  {
    /** Its meshes, camera and lights, and any other pictures to stack with them. */
    children?: ReactNode;
  }
>(sceneDefinition);
