'use client';

import type { ReactNode } from 'react';
import { layerDefinition, SLOT_ATTRIBUTE, type LayerSchema } from '../../../core/src/index.js';
import { FILL } from '../canvas/styles.js';
import { withDefinition, type PictureProps, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';
import { maskStandIn } from './mask-stand-in.js';

export interface LayerProps extends SchemaProps<LayerSchema>, PictureProps {
  /** Its picture. Blend modes among them reach no further than the layer. */
  children?: ReactNode;
}

/** Groups its children, and fades, blends, masks or clips them as one picture. */
export const Layer = /* @__PURE__ */ withDefinition(layerDefinition, function Layer(props: LayerProps) {
  const { children, mask, maskMode, invertMask } = props;
  const [, twin] = usePicture<HTMLDivElement>(layerDefinition, props, FILL);
  const standIn = mask ? maskStandIn(mask, maskMode === 'luminance' ? maskMode : 'alpha', !!invertMask) : undefined;
  return (
    <div {...twin}>
      <div style={{ ...FILL, ...standIn?.styles }}>{children}</div>
      {standIn && (
        <div {...{ [SLOT_ATTRIBUTE]: 'mask' }} style={{ ...FILL, opacity: standIn.showsMask ? 1 : 0 }}>
          {mask}
        </div>
      )}
    </div>
  );
});
