import { Problem } from '../errors.js';
import type { Gpu } from '../gl/gpu.js';
import { NO_MEDIA, type Media } from '../gl/media.js';
import { uploadElement } from '../gl/upload.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Picture } from '../plan/step.js';
import type { CrossOrigin } from '../sources/cross-origin.js';
import { nameOf } from '../sources/download.js';
import { Fit } from '../sources/fit.js';
import { readPacked } from '../sources/video-care/index.js';
import { CROPS, type VideoSchema } from '../sources/video.js';
import type { Behaviour } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { PlaneUploader, type DecodedPlanes } from './decoded-planes.js';
import { heldVideo, isVideo } from './held-video.js';
import type { Studio } from './studio.js';

export type ClipFrame = DecodedPlanes | VideoFrame | OffscreenCanvas;

/** A video file that is decoded on demand. */
export interface Clip {
  readonly width: number;
  readonly height: number;
  readonly duration: number;
  /** The frame that is shown at `time`, for a GPU with textures of `maxSize`. It lasts until another is asked for. */
  frameAt(time: number, maxSize: number): Promise<ClipFrame>;
  close(): void;
}

/** Gives nothing for a file that only a `<video>` can read, if anything can. */
export type ClipOpener<C extends Clip> = (url: string, crossOrigin: CrossOrigin) => Promise<C | undefined>;

/** Stands in for a video's player, and shows the exact frame for each time of the clock. */
export class SteppedVideo<C extends Clip> implements Behaviour, Media {
  version = 0;
  clip?: C;
  readonly node: PictureNode<VideoSchema>;
  readonly #studio: Studio;
  readonly #open: ClipOpener<C>;
  readonly #fit: Fit;
  /** Seeks a `<video>` where there is no clip, and finds out why a file fails. */
  readonly #player: Behaviour;
  #usesPlayer = true;
  #request?: { url: string };
  #frame?: ClipFrame;
  #time?: number;
  #uploader?: PlaneUploader;

  /** Has every video that comes into `studio` stepped. */
  static install<C extends Clip>(studio: Studio, open: ClipOpener<C>): void {
    studio.outlet.behaviourOf = (node) =>
      isVideo(node) ? new SteppedVideo(node as PictureNode<VideoSchema>, studio, open) : undefined;
  }

  constructor(node: PictureNode<VideoSchema>, studio: Studio, open: ClipOpener<C>) {
    this.node = node;
    this.#studio = studio;
    this.#open = open;
    this.#fit = new Fit(node);
    this.#player = heldVideo(node as PictureNode);
  }

  start(): () => void {
    const stop = this.#player.start?.();
    return () => {
      stop?.();
      this.close();
    };
  }

  close(): void {
    this.clip?.close();
    if (this.#uploader?.gpu === this.node.stage.screen.gpu) this.#uploader?.dispose();
    this.clip = this.#request = this.#frame = this.#time = this.#uploader = undefined;
  }

  sync(): void {
    const { values, attached } = this.node;
    const { src, stream, element } = values;
    const url = (element ? !element.srcObject && element.currentSrc : !stream && src) || undefined;
    if (attached && url !== this.#request?.url) this.#load(url);
    if (this.#usesPlayer) this.#player.sync?.();
    else if (attached) this.#seek();
  }

  update(): void {
    if (this.#usesPlayer) this.#player.update?.();
  }

  shape(): unknown {
    return this.#usesPlayer ? this.#player.shape?.() : this.#fit.shape();
  }

  plan(inputs: PlanInputs): Picture {
    return this.#usesPlayer ? this.#player.plan(inputs) : this.#fit.plan();
  }

  upload(gpu: Gpu): number {
    const { clip } = this;
    const frame = this.#frame;
    if (!clip || !frame) return 0;
    if (!('layout' in frame)) return uploadElement(gpu, frame, clip.width, clip.height);
    if (this.#uploader?.gpu !== gpu) this.#uploader = new PlaneUploader(gpu);
    return this.#uploader.upload(frame, clip.width, clip.height);
  }

  #await(work: Promise<void>): void {
    const { work: pending } = this.#studio;
    const done: Promise<unknown> = work.finally(() => pending.delete(done));
    pending.add(done);
  }

  #load(url: string | undefined): void {
    const { node } = this;
    this.close();
    node.refining = false;
    this.#usesPlayer = !url;
    if (!url) return;
    const request = (this.#request = { url });
    this.#fit.media = NO_MEDIA;
    node.markMoving();
    node.setStatus('loading');
    this.#await(
      this.#open(url, node.values.crossOrigin).then((clip) => {
        // One that is only hidden for a moment opens its file again.
        if (request === this.#request && !node.attached) this.close();
        if (request !== this.#request) return clip?.close();
        this.clip = clip;
        this.#usesPlayer = !clip;
        node.stage.conditionsChanged();
      }),
    );
  }

  #seek(): void {
    const { node, clip } = this;
    if (!clip || node.refining) return;
    const { currentTime, playbackRate = 1, loop = true, packedAlpha } = node.values;
    const wanted = Math.max(0, currentTime ?? node.stage.clock.time * playbackRate);
    // Rounding must not leave the last frame in place of the first. A scrub to the very end stays there.
    const lap = loop && currentTime !== clip.duration ? Math.floor(wanted / clip.duration + 1e-7) : 0;
    const time = wanted - lap * clip.duration;
    const crop = packedAlpha && CROPS[packedAlpha];
    const [width, height] = [clip.width * (crop?.[0] ?? 1), clip.height * (crop?.[1] ?? 1)];
    this.#fit.read = crop && readPacked(crop);
    this.#fit.setNaturalSize(width, height);
    if (time === this.#time) return;

    this.#time = time;
    node.refining = true;
    const show = (frame: ClipFrame) => {
      if (clip !== this.clip) return;
      node.refining = false;
      if (frame === this.#frame) return;
      if (!this.#frame) node.emit('onLoad');
      this.#frame = frame;
      this.version++;
      this.#fit.show(this, width, height);
      node.setStatus('ready');
    };
    const giveUp = (cause: unknown) => {
      if (clip !== this.clip) return;
      node.report(
        new Problem('decode-failed', `${nameOf(this.#request?.url)} breaks off at ${time.toFixed(2)} s`, cause),
      );
      node.setStatus('failed');
    };
    this.#await(clip.frameAt(time, node.stage.abilities.maxSize).then(show, giveUp));
  }
}
