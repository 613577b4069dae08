import { Problem } from '../errors.js';
import type { Surface } from '../gl/drawer.js';
import type { Gpu, Resource } from '../gl/gpu.js';
import { flatten } from '../plan/fuse.js';
import type { Step } from '../plan/step.js';
import type { Frame } from '../props/schema.js';
import { FrameReader, keepPlaying } from '../sources/frame-reader.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { LayerBuffers } from './layer-buffers.js';
import { PrivateContext } from './private-context.js';

/** What a layer's `setup` returns. */
export interface GLLayerDrawing {
  /** Draws one frame. It runs again when something that it read from `frame` has changed. */
  draw(frame: Frame): void;
  /** Runs when the layer leaves its context, or that is lost. */
  dispose?(): void;
}

/** `invalidate` asks for `draw` to run again, as after a texture has loaded. */
export type GLLayerSetup = (gl: WebGL2RenderingContext, layer: { invalidate(): void }) => GLLayerDrawing;

function checkSetup(setup: GLLayerSetup): GLLayerSetup {
  if (typeof setup === 'function') return setup;
  throw new Problem('invalid-prop', `setup is ${String(setup)}, but must be a function`);
}

const props = {
  /** Makes what the layer needs on a context, and returns `{ draw, dispose }`. It runs again after a lost context. */
  setup: { type: 'data', parse: checkSetup },
  /** Draws on every frame of the clock, for a `draw` that does not read `frame.time`. */
  animated: { type: 'boolean', default: false },
  /** Smooths the edges of triangles. Framebuffer `null` then has several samples, so it cannot be read back. */
  antialias: { type: 'boolean', default: false },
} as const;

export type GLLayerSchema = typeof props;

/** One run of a layer's `setup`, on one context. */
class Session implements Resource {
  readonly gpu: Gpu;
  readonly #node: PictureNode<GLLayerSchema>;
  readonly #context: PrivateContext;
  readonly #buffers: LayerBuffers;
  readonly #all: Set<Session>;
  #drawing?: GLLayerDrawing;
  #isSetUp = false;

  constructor(node: PictureNode<GLLayerSchema>, gpu: Gpu, all: Set<Session>) {
    this.gpu = gpu;
    this.#node = node;
    this.#context = new PrivateContext(gpu, () => node.box);
    this.#buffers = new LayerBuffers(gpu.gl);
    this.#all = all.add(this);
  }

  draw(surface: Surface, reader: FrameReader): void {
    const { gl } = this.gpu;
    const finished = this.#context.use(this.#buffers.begin(surface, this.#node.values.antialias), () => {
      if (!this.#isSetUp) this.#drawing = this.#node.guard(() => this.#setUp());
      const drawing = this.#drawing;
      return !!drawing && reader.run((frame) => drawing.draw(frame));
    });
    this.#buffers.end(surface);
    // Half a drawing is a wrong one.
    if (!finished) gl.clear(gl.COLOR_BUFFER_BIT);
  }

  #setUp(): GLLayerDrawing {
    const node = this.#node;
    this.#isSetUp = true;
    const drawing = node.values.setup?.(this.#context.gl, { invalidate: () => node.touch() });
    if (typeof drawing?.draw === 'function') return drawing;
    throw new Problem('invalid-prop', 'setup must return an object with a draw function');
  }

  dispose(): void {
    if (!this.#all.delete(this)) return;
    this.#context.use(undefined, () => this.#node.guard(() => this.#drawing?.dispose?.()));
    this.#context.close();
    this.#buffers.dispose();
  }
}

function createGLLayer(node: PictureNode<GLLayerSchema>): Behaviour {
  const sessions = new Set<Session>();
  const reader = new FrameReader(node);
  return {
    sync() {
      // The engine simply forgets a lost context, but the layer may have timers and listeners to end.
      for (const session of sessions) if (session.gpu.gl.isContextLost()) session.dispose();
    },
    update() {
      const { values, stage } = node;
      if (stage.fallsBack) return;
      if (values.animated) keepPlaying(node);
      if (reader.isStale() || (values.animated && stage.clock.delta)) node.markChanged();
    },
    // An inline function is a new one on each render, so only other code counts as another `setup`.
    shape: () => node.values.setup?.toString(),
    plan() {
      if (!node.shape) return [];
      const key = `${node.id} ${node.shape}`;
      const custom: Step = {
        kind: 'custom',
        owner: node,
        drawer(gpu, hold) {
          const session = hold(key, () => new Session(node, gpu, sessions));
          return (surface) => session.draw(surface, reader);
        },
      };
      // WebGL code draws its bottom row first.
      return [{ ...flatten([custom]), body: 'return texture(map,vec2(uv.x,1.0-uv.y));' }];
    },
  };
}

export const glLayerDefinition: Definition<GLLayerSchema> = {
  name: 'GLLayer',
  role: 'source',
  props,
  create: createGLLayer,
};
