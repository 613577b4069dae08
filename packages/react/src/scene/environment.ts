'use client';

import type { ReactNode } from 'react';
import { environmentDefinition, type EnvironmentSchema } from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

/** Lights a scene from all around with its children's equirectangular picture, or without one as a studio does. */
export const Environment = /* @__PURE__ */ createComponent<
  EnvironmentSchema,
  PictureProps & {
    /** An equirectangular picture of the surroundings. */
    children?: ReactNode;
  }
>(environmentDefinition);
