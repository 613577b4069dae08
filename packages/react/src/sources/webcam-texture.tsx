'use client';

import { forwardRef, useImperativeHandle, type CSSProperties } from 'react';
import { webcamDefinition, type CameraStatus, type WebcamSchema } from '../../../core/src/index.js';
import { FILL_WITH_MEDIA } from '../canvas/styles.js';
import { withDefinition, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';
import type { SourceProps } from './source-props.js';

export interface WebcamTextureProps extends SchemaProps<WebcamSchema>, SourceProps {
  /** Runs when the camera's status changes. After a failure, `retry` asks again. */
  onStatus?(status: CameraStatus, retry: () => void): void;
}

/** The twin is shown only once the tree says that no filter is over it. */
const UNSEEN: CSSProperties = { ...FILL_WITH_MEDIA, visibility: 'hidden' };

/** A picture from a camera, which is asked for on mount and released on unmount. Its `ref` is the video element. */
export const WebcamTexture = /* @__PURE__ */ withDefinition(
  webcamDefinition,
  /* @__PURE__ */ forwardRef<HTMLVideoElement, WebcamTextureProps>(function WebcamTexture(props, ref) {
    const [, twin] = usePicture<HTMLVideoElement>(webcamDefinition, { ...props, hasRef: !!ref }, UNSEEN);
    useImperativeHandle(ref, () => twin.ref.current as HTMLVideoElement, [twin.ref]);
    return <video {...twin} muted playsInline disablePictureInPicture />;
  }),
);
