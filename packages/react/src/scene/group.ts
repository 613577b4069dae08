'use client';

import type { ReactNode } from 'react';
import { groupDefinition, type PointerProps } from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

/** Moves, turns and scales the meshes, lights and hotspots inside it together, and hears of their pointer events. */
export const Group = /* @__PURE__ */ createComponent<
  typeof groupDefinition.props,
  PictureProps &
    PointerProps & {
      /** The meshes, lights and hotspots that move together. */
      children?: ReactNode;
    }
>(groupDefinition);
