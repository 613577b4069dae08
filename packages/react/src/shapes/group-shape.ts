'use client';

import type { ReactNode } from 'react';
import { groupShapeDefinition, type PointerProps } from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

/** Moves, turns and scales the shapes inside it about its own `[0, 0]`, and hears the pointer on any of them. */
export const GroupShape = /* @__PURE__ */ createComponent<
  typeof groupShapeDefinition.props,
  PictureProps &
    Omit<PointerProps, 'name'> & {
      /** The shapes that it moves together. */
      children?: ReactNode;
    }
>(groupShapeDefinition);
