'use client';

import { forwardRef, useImperativeHandle, useState } from 'react';
import { onDemand, videoDefinition, type PlaybackStatus, type VideoSchema } from '../../../core/src/index.js';
import { FILL_WITH_MEDIA } from '../canvas/styles.js';
import { withDefinition, type SchemaProps } from '../define/component.js';
import { Slot } from '../define/slot.js';
import { usePicture } from '../define/use-picture.js';
import type { ImageTexture } from './image-texture.js';
import type { SourceProps } from './source-props.js';

export interface VideoTextureProps extends SchemaProps<VideoSchema>, SourceProps {
  /** The URL of an image to show, with the same effects, until the video starts. */
  poster?: string;
  /** Runs when it starts or stops playing, and when the browser refuses to play it. */
  onStatus?(status: PlaybackStatus): void;
}

/** Apps whose videos have no poster do not carry the code for images. */
const posterCode = onDemand(() => import('./image-texture.js'));

/** A picture from a video, which by default plays muted, inline and in a loop. Its `ref` is the video element. */
export const VideoTexture = /* @__PURE__ */ withDefinition(
  videoDefinition,
  /* @__PURE__ */ forwardRef<HTMLVideoElement, VideoTextureProps>(function VideoTexture(props, ref) {
    const {
      src,
      stream,
      element,
      poster,
      crossOrigin = 'anonymous',
      fit,
      objectPosition,
      mirror,
      width,
      height,
    } = props;
    const [Poster, setPoster] = useState<typeof ImageTexture>();
    const onPosterNeeded = (needed: boolean) =>
      needed ? posterCode.load().then((code) => setPoster(() => code.ImageTexture), Boolean) : setPoster(undefined);
    const nodeProps = { ...props, hasRef: !!ref, onPosterNeeded };
    const [, twin] = usePicture<HTMLVideoElement & HTMLCanvasElement>(
      videoDefinition,
      nodeProps,
      FILL_WITH_MEDIA,
      !element,
    );
    useImperativeHandle(ref, () => element ?? (twin.ref.current as HTMLVideoElement), [element, twin.ref]);

    // What is inside a video or a canvas is never displayed, which suits a slot.
    const posterSlot = poster && Poster && (
      <Slot name="poster">
        <Poster src={poster} {...{ crossOrigin, fit, objectPosition, mirror }} />
      </Slot>
    );
    if (element) return <canvas {...twin}>{posterSlot}</canvas>;

    const url = (!stream && src) || undefined;
    return (
      <video
        {...twin}
        {...{ crossOrigin, poster, width, height }}
        playsInline
        disablePictureInPicture
        preload="metadata"
        src={url}
      >
        {posterSlot}
      </video>
    );
  }),
);
