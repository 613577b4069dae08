'use client';

import { polygonDefinition } from '../../../core/src/index.js';
import { createShape } from './create-shape.js';

/** Any polygon, filled as SVG fills one. Its `colors` go with its `points`. */
export const PolygonShape = /* @__PURE__ */ createShape(polygonDefinition);
