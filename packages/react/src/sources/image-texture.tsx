'use client';

import { imageDefinition, kindOfImage, type ImageSchema } from '../../../core/src/index.js';
import { FILL_WITH_MEDIA } from '../canvas/styles.js';
import { withDefinition, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';
import type { SourceProps } from './source-props.js';

export interface ImageTextureProps extends SchemaProps<ImageSchema>, SourceProps {
  /** The width that it is shown at, for choosing from `srcSet`, as on `<img>`. */
  sizes?: string;
  /** `lazy` waits until the canvas is near the viewport, as on `<img>`. */
  loading?: 'eager' | 'lazy';
}

/** A picture from an image. With no effect it shows what `<img>` shows. */
export const ImageTexture = /* @__PURE__ */ withDefinition(
  imageDefinition,
  function ImageTexture(props: ImageTextureProps) {
    const { src, srcSet, sizes, loading, width, height, crossOrigin = 'anonymous' } = props;
    const isBitmap = kindOfImage(src) === 'ImageBitmap';
    const [, twin] = usePicture<HTMLImageElement & HTMLCanvasElement>(
      imageDefinition,
      props,
      FILL_WITH_MEDIA,
      isBitmap,
    );
    if (isBitmap) return <canvas {...twin} />;

    const url = (typeof src === 'string' && src) || undefined;
    return (
      <img {...twin} {...{ crossOrigin, loading, sizes, srcSet, width, height }} alt="" decoding="async" src={url} />
    );
  },
);
