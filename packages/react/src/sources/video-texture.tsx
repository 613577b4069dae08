'use client';

import { forwardRef, useImperativeHandle, useState } from 'react';
import { videoDefinition, type PlaybackStatus, type VideoSchema } from '../../../core/src/index.js';
import { useCommitEffect } from '../canvas/stage-context.js';
import { FILL_WITH_MEDIA } from '../canvas/styles.js';
import { withDefinition, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';
import type { SourceProps } from './source-props.js';

export interface VideoTextureProps extends Omit<SchemaProps<VideoSchema>, 'src'>, SourceProps {
  /** The URL of a video file, or a Blob or File. */
  src?: string | Blob | null;
  /** Runs when it starts or stops playing, and when the browser refuses to play it. */
  onStatus?(status: PlaybackStatus): void;
}

/** A Blob gets a URL for as long as it is the source. */
function useUrl(src: VideoTextureProps['src']): string | undefined {
  const [objectUrl, setObjectUrl] = useState<string>();
  useCommitEffect(() => {
    if (!(src as Blob | undefined)?.arrayBuffer) return;
    const url = URL.createObjectURL(src as Blob);
    setObjectUrl(url);
    return () => URL.revokeObjectURL(url);
  }, [src]);
  return (src && (typeof src === 'string' ? src : objectUrl)) || undefined;
}

/** A picture from a video, which by default plays muted, inline and in a loop. Its `ref` is the video element. */
export const VideoTexture = /* @__PURE__ */ withDefinition(
  videoDefinition,
  /* @__PURE__ */ forwardRef<HTMLVideoElement, VideoTextureProps>(function VideoTexture(props, ref) {
    const { stream, element, poster, crossOrigin = 'anonymous', loop, muted, width, height } = props;
    const src = useUrl(props.src);
    const [, twin] = usePicture<HTMLVideoElement & HTMLCanvasElement>(
      videoDefinition,
      { ...props, src, file: props.src, hasRef: !!ref },
      FILL_WITH_MEDIA,
      !element,
    );
    useImperativeHandle(ref, () => element ?? (twin.ref.current as HTMLVideoElement), [element, twin.ref]);

    if (element) return <canvas {...twin} />;
    return (
      <video
        {...twin}
        {...{ crossOrigin, poster, width, height }}
        loop={loop ?? true}
        muted={muted ?? true}
        playsInline
        disablePictureInPicture
        preload="metadata"
        src={stream ? undefined : src}
      />
    );
  }),
);
