'use client';

import { circleDefinition } from '../../../core/src/index.js';
import { createShape } from './create-shape.js';

/** A disc. Its `colors` are spread around its rim, clockwise from the top. */
export const CircleShape = /* @__PURE__ */ createShape(circleDefinition);
