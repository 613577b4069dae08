import type { Surface } from '../gl/drawer.js';
import type { Gpu } from '../gl/gpu.js';
import type { Box } from '../plan/step.js';
import { GlState, invoke, type Call } from './gl-state.js';

type Gl = WebGL2RenderingContext;

/**
 * A view of a shared context that behaves as a context of one's own: its state lasts from call to call and is seen by
 * no one else, and framebuffer `null` is the layer's target.
 */
export class PrivateContext {
  /** What the layer's code calls. */
  readonly gl: Gl;
  readonly #real: Gl;
  readonly #state: GlState;
  /** Stands for the context's canvas, whose true size is not the layer's and must not be changed. */
  readonly #canvas = document.createElement('canvas');
  /** Each object that has been made and not deleted, with the method that deletes it. */
  readonly #objects = new Map<unknown, string>();
  readonly #vertexArray: unknown;
  readonly #feedback: unknown;
  /** Stands for the target between draws. It has no attachment, so nothing can be drawn into it. */
  readonly #nowhere: unknown;
  #target: unknown;
  #size: [width: number, height: number] = [0, 0];
  #isClosed = false;
  /** While it is, no other program can be used, and an exception may have left it so. */
  #isFeedingBack = false;

  constructor({ gl }: Gpu, box: () => Box) {
    this.#real = gl;
    this.#state = new GlState(gl);
    this.#vertexArray = this.#run(['createVertexArray']);
    this.#feedback = this.#run(['createTransformFeedback']);
    this.#nowhere = this.#run(['createFramebuffer']);

    const own = new Map<string, unknown>();
    this.gl = new Proxy(gl, {
      get: (_, name: string) => {
        if (name === 'canvas') return this.#canvas;
        if (name === 'drawingBufferWidth') return this.#size[0];
        if (name === 'drawingBufferHeight') return this.#size[1];
        if (own.has(name)) return own.get(name);
        const value = Reflect.get(gl, name);
        if (typeof value !== 'function' || name in Object.prototype) return value;
        return own.set(name, (...parameters: unknown[]) => this.#call([name, ...parameters])).get(name);
      },
      // Libraries keep things on their context. Nothing reaches the real one, whose colour spaces are the whole page's.
      set: (_, name: string, value) => !!own.set(name, value),
    });
    Object.defineProperties(this.#canvas, {
      // Most WebGL code sizes its canvas, and then takes its viewport from that.
      width: { get: () => this.#size[0], set() {} },
      height: { get: () => this.#size[1], set() {} },
      clientWidth: { get: () => box().width },
      clientHeight: { get: () => box().height },
      getContext: { value: (kind: string) => (kind === 'webgl2' ? this.gl : null) },
    });
  }

  /** Runs `work` in the layer's state, with `surface` as its framebuffer `null`. */
  use<Result>(surface: Surface | undefined, work: () => Result): Result {
    if (this.#target) return work();
    const gl = this.#real;
    const state = this.#state;
    if (surface && `${this.#size}` !== `${[surface.width, surface.height]}`) {
      this.#size = [surface.width, surface.height];
      state.forgetViewport();
    }
    this.#target = surface?.framebuffer ?? this.#nowhere;
    state.clearEngineState();
    const start: Call[] = [
      ['bindFramebuffer', gl.FRAMEBUFFER, null],
      ['bindVertexArray', null],
      ['bindTransformFeedback', gl.TRANSFORM_FEEDBACK, null],
      ['viewport', 0, 0, ...this.#size],
      ['scissor', 0, 0, ...this.#size],
    ];
    for (const call of start) this.#run(call);
    state.replay((call) => this.#run(call));
    try {
      return work();
    } finally {
      this.#leave(surface);
    }
  }

  /** Deletes whatever the layer has left behind. Calls that it makes later do nothing. */
  close(): void {
    this.#isClosed = true;
    for (const [object, method] of this.#objects) invoke(this.#real, [method, object]);
    this.#objects.clear();
  }

  #leave(surface: Surface | undefined): void {
    const gl = this.#real;
    if (this.#isFeedingBack) this.#call(['endTransformFeedback']);
    this.#target = undefined;
    gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, null);
    this.#state.restoreEngineState();
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface?.framebuffer ?? null);
    if (!surface) return;
    // The target goes back to a pool, and these two are kept with it.
    gl.drawBuffers([gl.COLOR_ATTACHMENT0]);
    gl.readBuffer(gl.COLOR_ATTACHMENT0);
    gl.viewport(surface.x, surface.y, surface.width, surface.height);
  }

  /** Calls between draws, as from an image's `onload`, each take up the layer's state and put it away again. */
  #call(call: Call): unknown {
    const [method] = call;
    if (this.#isClosed) return method === 'isContextLost' || null;
    if (!this.#target) return this.use(undefined, () => this.#call(call));
    const result = this.#run(call);
    this.#state.record(call);
    if (/^(begin|end)TransformFeedback$/.test(method)) this.#isFeedingBack = method.startsWith('begin');
    if (method === 'getContextAttributes') return result && { ...result, depth: true, stencil: true };
    return method === 'getParameter' && [this.#target, this.#vertexArray, this.#feedback].includes(result)
      ? null
      : result;
  }

  #run(call: Call): unknown {
    const [method, first] = call;
    const result = invoke(this.#real, this.#redirect(call));
    if (result && /^(create|fenceSync)/.test(method))
      this.#objects.set(result, method.replace(/^(create|fence)/, 'delete'));
    if (method.startsWith('delete')) {
      this.#objects.delete(first);
      this.#rebindDefaults(method);
    }
    return result;
  }

  /** Deleting what is bound binds the true default, which is not the layer's. */
  #rebindDefaults(method: string): void {
    const gl = this.#real;
    if (method === 'deleteVertexArray' && !gl.getParameter(gl.VERTEX_ARRAY_BINDING))
      this.#run(['bindVertexArray', null]);
    if (method !== 'deleteFramebuffer') return;
    if (!gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)) this.#run(['bindFramebuffer', gl.DRAW_FRAMEBUFFER, null]);
    if (!gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)) this.#run(['bindFramebuffer', gl.READ_FRAMEBUFFER, null]);
  }

  /** Points a call that means the context's own framebuffer, vertex array or transform feedback at the layer's. */
  #redirect(call: Call): Call {
    const gl = this.#real;
    const [method, first, second] = call;
    const attachment = (buffer: unknown) => (buffer === gl.BACK ? gl.COLOR_ATTACHMENT0 : buffer);
    if (method === 'bindFramebuffer') return [method, first, second ?? this.#target];
    if (method === 'bindVertexArray') return [method, first ?? this.#vertexArray];
    if (method === 'bindTransformFeedback') return [method, first, second ?? this.#feedback];
    if (method === 'drawBuffers') return [method, Array.from(first as number[], attachment)];
    return method === 'readBuffer' ? [method, attachment(first)] : call;
  }
}
