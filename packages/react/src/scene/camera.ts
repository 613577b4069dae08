'use client';

import { cameraDefinition, type CameraSchema } from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

/** The point of view of the `<Scene>` that it is in. */
export const Camera = /* @__PURE__ */ createComponent<CameraSchema, PictureProps>(cameraDefinition);
