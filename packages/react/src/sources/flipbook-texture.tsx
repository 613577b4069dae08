'use client';

import {
  flipbookDefinition,
  frameAt,
  restingValues,
  type CssValues,
  type FlipbookSchema,
} from '../../../core/src/index.js';
import { FILL } from '../canvas/styles.js';
import { withDefinition, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';
import { ImageTexture, type ImageTextureProps } from './image-texture.js';
import type { SourceProps } from './source-props.js';

export interface FlipbookTextureProps
  extends SchemaProps<FlipbookSchema>, SourceProps, Pick<ImageTextureProps, 'crossOrigin' | 'loading'> {}

/** Images that are uploaded once, and then flipped through at no cost. */
export const FlipbookTexture = /* @__PURE__ */ withDefinition(
  flipbookDefinition,
  function FlipbookTexture(props: FlipbookTextureProps) {
    const { crossOrigin, loading, onError } = props;
    const [, twin] = usePicture<HTMLDivElement>(flipbookDefinition, props, FILL);
    const values = restingValues(flipbookDefinition, { ...props }) as CssValues<FlipbookSchema>;
    const { frames, frame = 0, loop, fit, objectPosition, mirror } = values;
    const shown = frameAt(frame, frames.length, loop);
    return (
      <div {...twin}>
        {frames.map((src, index) => (
          <div key={index} style={index === shown ? FILL : { ...FILL, opacity: 0 }}>
            <ImageTexture {...{ src, fit, objectPosition, mirror, crossOrigin, loading, onError }} />
          </div>
        ))}
      </div>
    );
  },
);
