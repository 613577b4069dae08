'use client';

import { forwardRef, useImperativeHandle } from 'react';
import { canvasTextureDefinition, type CanvasTextureSchema } from '../../../core/src/index.js';
import { FILL_WITH_MEDIA } from '../canvas/styles.js';
import { withDefinition, type PictureProps, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';

export interface CanvasTextureProps extends Omit<SchemaProps<CanvasTextureSchema>, 'width' | 'height'>, PictureProps {
  /** With `height`, the size of what `draw` paints on. It also gives the canvas its aspect ratio from the start. */
  width?: number;
  /** With `width`, the size of what `draw` paints on. */
  height?: number;
}

/** What a CanvasTexture's `ref` gives. */
export interface CanvasTextureHandle {
  /** Reads the canvas, or runs `draw`, again. */
  invalidate(): void;
}

/** A picture from a canvas of your own, or from a function that paints on a 2D context. */
export const CanvasTexture = /* @__PURE__ */ withDefinition(
  canvasTextureDefinition,
  /* @__PURE__ */ forwardRef<CanvasTextureHandle, CanvasTextureProps>(function CanvasTexture(props, ref) {
    const [node, twin] = usePicture<HTMLCanvasElement>(canvasTextureDefinition, props, FILL_WITH_MEDIA);
    useImperativeHandle(ref, () => node.behaviour.handle as CanvasTextureHandle, [node]);
    return <canvas {...twin} />;
  }),
);
