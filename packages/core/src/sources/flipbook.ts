import { Problem } from '../errors.js';
import { NO_MEDIA } from '../gl/media.js';
import type { Picture, Sampler } from '../plan/step.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { Fit, FIT_PROPS } from './fit.js';
import { keepPlaying } from './frame-reader.js';
import { FrameStack } from './frame-stack.js';
import type { ImageSource } from './image.js';
import type { SharedImage } from './shared-image.js';

/** Every WebGL2 device has this many layers to a texture. */
const MAX_FRAMES = 256;

const READ_LAYER = /* glsl */ `return texture(map, vec3(uv, layer));`;

function checkFrames(frames: readonly ImageSource[] | null): readonly ImageSource[] {
  if (frames && !Array.isArray(frames))
    throw new Problem('invalid-prop', `frames is ${String(frames)}, but must be an array of images`);
  if (frames && frames.length > MAX_FRAMES)
    throw new Problem('limit-exceeded', `there are ${frames.length} frames, and the limit is ${MAX_FRAMES}`);
  return frames ?? [];
}

const props = {
  /** At most 256 images, each anything that an ImageTexture's `src` takes. All take the shape of the first. */
  frames: { type: 'data', default: [], parse: checkFrames },
  /** Frames a second. Below 0 it plays backwards. */
  fps: { type: 'number', default: 12, range: [0, 60], step: 1 },
  /** The frame to show, counted from 0, in place of playing. */
  frame: { type: 'number', range: [0, 24], step: 1 },
  /** Starts again after the last frame. Without it, it stays there until it is given other frames. */
  loop: { type: 'boolean', default: true },
  ...FIT_PROPS,
} as const;

export type FlipbookSchema = typeof props;

/** The frame that `position` falls on. */
export function frameAt(position: number, count: number, loop: boolean): number {
  // A time that should fall on a frame's start can come out just short of it.
  const index = Math.floor(position + 1e-6);
  return loop ? ((index % count) + count) % count : Math.min(Math.max(index, 0), count - 1);
}

const imageOf = ({ behaviour }: PictureNode) => (behaviour.shape?.() as { media: SharedImage }).media;

/** Its children are one ImageTexture for each frame, which load and decode. It stacks what they give. */
class FlipbookBehaviour implements Behaviour {
  readonly #node: PictureNode<FlipbookSchema>;
  readonly #fit: Fit;
  #stack?: FrameStack;
  #stackVersion = 0;
  /** For each frame, its layer of the stack. One that has failed repeats the frame before. */
  #layers: number[] = [];
  /** The frames that `onLoad` was last called for. */
  #announced?: unknown;
  #position = 0;
  #index = 0;

  constructor(node: PictureNode<FlipbookSchema>) {
    this.#node = node;
    this.#fit = new Fit(node);
  }

  update(): void {
    const node = this.#node;
    const { clock, fallsBack } = node.stage;
    const { frames, frame, fps, loop } = node.values;
    if (frame !== undefined || clock.fixed) {
      this.#position = frame ?? clock.time * fps;
    } else if (frames.length > 1 && fps && (this.#stack || fallsBack)) {
      this.#position += clock.delta * fps;
      // Laps are not counted, so that turning `loop` off plays out the one that it is in.
      if (loop) this.#position -= Math.floor(this.#position / frames.length) * frames.length;
      else this.#position = Math.min(Math.max(this.#position, 0), frames.length - 1);
      if (loop || this.#position !== (fps > 0 ? frames.length - 1 : 0)) keepPlaying(node);
    }
  }

  shape(): unknown {
    const node = this.#node;
    const { frames, frame, loop } = node.values;
    this.#gather();
    const index = frameAt(frame ?? this.#position, frames.length || 1, loop);
    if (index !== this.#index) node.markChanged();
    this.#index = index;
    if (!node.stage.screen.shown) this.#flipTwin();
    return this.#fit.shape();
  }

  plan(): Picture {
    const [step] = this.#stack ? this.#fit.plan() : [];
    if (!step) return [];
    const layer = { type: 'float', value: () => this.#layers[this.#index] ?? 0 };
    const map = { ...(step.samplers?.map as Sampler), type: 'highp sampler2DArray' };
    return [{ ...step, body: READ_LAYER, uniforms: { ...step.uniforms, layer }, samplers: { map } }];
  }

  #flipTwin(): void {
    [...this.#node.element.children].forEach((page, index) => {
      (page as HTMLElement).style.opacity = index === this.#index ? '' : '0';
    });
  }

  /** Takes up the children's images once all have settled. Until then the earlier stack stays, if it is on the GPU. */
  #gather(): void {
    const node = this.#node;
    const { children, stage } = node;
    const size = children.find(({ naturalSize }) => naturalSize)?.naturalSize;
    if (children.some(({ stamp, status }) => !stamp || status === 'loading' || status === 'waiting')) {
      if (this.#stack && !stage.screen.isLive) this.#show(undefined);
      if (!this.#stack && size) this.#fit.setNaturalSize(...size);
      return node.setStatus(this.#stack ? 'waiting' : 'loading');
    }

    const layerOf = new Map<SharedImage, number>();
    let layer = 0;
    this.#layers = children.map(imageOf).map((image) => {
      if (image.pixels) layerOf.set(image, (layer = layerOf.get(image) ?? layerOf.size));
      return layer;
    });
    const images = [...layerOf.keys()];
    const stack = !images.length ? undefined : this.#stack?.holds(images) ? this.#stack : FrameStack.of(images);
    const isNew = stack !== this.#stack;
    if (size) this.#fit.setNaturalSize(...size);
    if (isNew || (stack && stack.version !== this.#stackVersion)) this.#show(stack);
    if (isNew && stack && this.#announced !== node.values.frames) {
      if (this.#announced && !node.values.loop && !stage.clock.fixed) this.#position = 0;
      node.emit('onLoad');
    }
    if (stack) this.#announced = node.values.frames;
    node.setStatus('ready');
  }

  #show(stack: FrameStack | undefined): void {
    this.#stack = stack;
    this.#stackVersion = stack?.version ?? 0;
    this.#fit.show(stack ?? NO_MEDIA, ...(stack?.size ?? ([0, 0] as const)));
  }
}

export const flipbookDefinition: Definition<FlipbookSchema> = {
  name: 'FlipbookTexture',
  role: 'source',
  props,
  create: (node) => new FlipbookBehaviour(node),
};
