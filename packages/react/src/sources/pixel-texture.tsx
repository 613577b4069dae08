'use client';

import { forwardRef, useImperativeHandle } from 'react';
import { pixelDefinition, type PixelHandle, type PixelSchema } from '../../../core/src/index.js';
import { FILL_WITH_MEDIA } from '../canvas/styles.js';
import { withDefinition, type PictureProps, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';

export interface PixelTextureProps extends SchemaProps<PixelSchema>, PictureProps {}

/** A grid of pixels that you set through its `ref`. Only what has changed is uploaded. */
export const PixelTexture = /* @__PURE__ */ withDefinition(
  pixelDefinition,
  /* @__PURE__ */ forwardRef<PixelHandle, PixelTextureProps>(function PixelTexture(props, ref) {
    const [node, twin] = usePicture<HTMLCanvasElement>(pixelDefinition, props, FILL_WITH_MEDIA);
    useImperativeHandle(ref, () => node.behaviour.handle as PixelHandle, [node]);
    return <canvas {...twin} />;
  }),
);
