import type { Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { CROSS_ORIGIN_PROP } from './cross-origin.js';
import { FIT_PROPS, fitStyles } from './fit.js';
import { VideoPlayer, type VideoRequest } from './video-player.js';

/** What a video is doing. `blocked` means that the browser refuses to play it until someone interacts with the page. */
export type PlaybackStatus = 'playing' | 'paused' | 'blocked';

const props = {
  /** The URL of a video file. */
  src: { type: 'data', parse: (src: string | null) => src },
  /** A stream to play, such as a screen share or a call. */
  stream: { type: 'data', parse: (stream: MediaStream | null) => stream },
  /** Your own `<video>`, run by any player. It is left alone, apart from the playback props that you give. */
  element: { type: 'data', parse: (element: HTMLVideoElement | null) => element },
  /** The URL of an image to show, with the same effects, until the video starts. */
  poster: { type: 'data', parse: (poster: string) => poster },
  /** By default it plays while the canvas's clock runs and the canvas can be seen. */
  playing: { type: 'boolean' },
  /** The default is true. */
  loop: { type: 'boolean' },
  /** The default is true, since browsers do not start sound by themselves. */
  muted: { type: 'boolean' },
  /** 1 is normal speed. Browsers play from a sixteenth of that to sixteen times. */
  playbackRate: { type: 'number', min: 1 / 16, max: 16 },
  /** The second to show while it is not playing. Make it live to scrub. */
  currentTime: { type: 'number', min: 0 },
  /** Where each frame holds its alpha as grey, beside or below its colour. This is transparent in every browser. */
  packedAlpha: { type: 'enum', options: ['right', 'bottom'] },
  /** Whether a request to another origin carries cookies. */
  crossOrigin: CROSS_ORIGIN_PROP,
  ...FIT_PROPS,
} as const;

export type VideoSchema = typeof props;

export const CROPS = { right: [0.5, 1], bottom: [1, 0.5] } as const;

function requestOf({ node, hasStarted }: VideoPlayer): VideoRequest {
  const { values, stage } = node as PictureNode<VideoSchema>;
  const { src, stream, element, poster, crossOrigin, packedAlpha, currentTime } = values;
  const crop = packedAlpha && CROPS[packedAlpha];
  if (element) return { ...values, key: element, crop, time: currentTime, isSpecial: true };

  const { clock } = stage;
  const { loop = true, muted = true, playbackRate = 1 } = values;
  const { playing = !!stream || (clock.running && currentTime === undefined) } = values;
  const time = stream ? undefined : (currentTime ?? (clock.fixed ? clock.time * playbackRate : undefined));
  const isHeld = time !== undefined;
  // Equal videos share one element, unless one is steered by itself or has to be seen in its twin.
  const isAlone = isHeld || (!playing && (stream || hasStarted)) || node.props.hasRef || stage.fallsBack || !muted;
  const key = isAlone ? node : (stream ?? [src, crossOrigin, playing, loop, playbackRate].join());
  const isSpecial = isHeld || poster || crop || playbackRate !== 1;
  return { ...values, input: stream ?? (src || undefined), key, crop, playing, loop, playbackRate, time, isSpecial };
}

export const videoDefinition: Definition<VideoSchema> = {
  name: 'VideoTexture',
  role: 'source',
  props,
  standIn(values) {
    const crop = values.packedAlpha && CROPS[values.packedAlpha];
    if (!crop) return fitStyles(values);
    const [across, down] = crop;
    const size = { width: `${100 / across}%`, height: `${100 / down}%`, transformOrigin: `${50 * across}%` };
    // The stand-in's own clip cuts off the alpha.
    return { ...fitStyles(values), ...size, objectFit: 'fill' };
  },
  create(node) {
    const player = new VideoPlayer(node);
    const shown = () => player.care?.poster.shown ?? player.fit;
    return {
      start: () => () => player.sync({}),
      sync: () => player.sync(requestOf(player)),
      update: () => player.care?.update(),
      shape: () => shown().shape(),
      plan: () => shown().plan(),
    };
  },
};
