'use client';

import { glLayerDefinition, type GLLayerSchema } from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

/** A picture drawn by your own WebGL2 code, on what behaves as a context of its own with a depth buffer. */
export const GLLayer = /* @__PURE__ */ createComponent<GLLayerSchema, PictureProps>(glLayerDefinition);
