'use client';

import { rectDefinition } from '../../../core/src/index.js';
import { createShape } from './create-shape.js';

/** A rectangle, whose corners may be round. Its `colors` go clockwise from the top left. */
export const RectShape = /* @__PURE__ */ createShape(rectDefinition);
