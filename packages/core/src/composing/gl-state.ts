type Gl = WebGL2RenderingContext;

/** A call on a context: the name of the method, then its arguments. */
export type Call = readonly [method: string, ...parameters: unknown[]];

export const invoke = (gl: Gl, [method, ...parameters]: Call): unknown =>
  Reflect.apply(Reflect.get(gl, method), gl, parameters);

/** Setters whose first argument says which piece of state they set. */
const SETS_BY_ARGUMENT =
  /^(pixelStorei|hint|bind(Buffer|Framebuffer|Renderbuffer|Sampler|TransformFeedback)|stencil\w+Separate)$/;
const SETS_DRAWING = /^(useProgram|bindVertexArray|viewport|scissor|cullFace|frontFace|lineWidth|polygonOffset)$/;
const SETS_PIXELS = /^(clear(Color|Depth|Stencil)|colorMask|sampleCoverage|(blend|depth|stencil)\w+)$/;
const SETS_ATTRIBUTE = /^vertexAttribI?\d/;

/** The engine binds no more textures than any device is sure to have. */
const ENGINE_UNITS = 16;

/** The calls that undo one that a layer made, where the state is too various to be reset blindly. */
function undoing(gl: Gl, [method, first, second]: Call): Call | undefined {
  if (method === 'enable') return ['disable', first];
  if (method === 'hint') return [method, first, gl.DONT_CARE];
  if (/^bindBuffer(Base|Range)$/.test(method)) return ['bindBufferBase', first, second, null];
  if (/^bind(Texture|Buffer|Sampler|Renderbuffer|TransformFeedback)$/.test(method)) return [method, first, null];
  if (SETS_ATTRIBUTE.test(method)) return ['vertexAttrib4f', first, 0, 0, 0, 1];
  if (method !== 'pixelStorei') return undefined;
  const isAlignment = first === gl.PACK_ALIGNMENT || first === gl.UNPACK_ALIGNMENT;
  return [
    method,
    first,
    isAlignment ? 4 : first === gl.UNPACK_COLORSPACE_CONVERSION_WEBGL ? gl.BROWSER_DEFAULT_WEBGL : 0,
  ];
}

/** Gives the rest of the state the values that a new context has. */
function resetFixedState(gl: Gl): void {
  gl.useProgram(null);
  gl.bindVertexArray(null);
  gl.activeTexture(gl.TEXTURE0);
  for (const capability of [gl.BLEND, gl.DEPTH_TEST, gl.SCISSOR_TEST]) gl.disable(capability);
  gl.blendColor(0, 0, 0, 0);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFunc(gl.ONE, gl.ZERO);
  gl.clearColor(0, 0, 0, 0);
  gl.clearDepth(1);
  gl.clearStencil(0);
  gl.colorMask(true, true, true, true);
  gl.depthMask(true);
  gl.depthFunc(gl.LESS);
  gl.depthRange(0, 1);
  gl.stencilMask(-1);
  gl.stencilFunc(gl.ALWAYS, 0, -1);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
  gl.cullFace(gl.BACK);
  gl.frontFace(gl.CCW);
  gl.lineWidth(1);
  gl.polygonOffset(0, 0);
  gl.sampleCoverage(1, false);
}

/**
 * The state that one layer has set, kept as the latest call for each piece of it. Making those calls again brings the
 * state back with no query, which would wait for the GPU.
 */
export class GlState {
  readonly #gl: Gl;
  readonly #calls = new Map<string, { call: Call; unit?: number }>();
  #unit: number;

  constructor(gl: Gl) {
    this.#gl = gl;
    this.#unit = gl.TEXTURE0;
  }

  /** Takes note of a call that the layer has made. */
  record(call: Call): void {
    const [method, first] = call;
    if (method === 'activeTexture') this.#unit = first as number;
    if (method.startsWith('delete'))
      for (const [key, earlier] of this.#calls) if (first && earlier.call.includes(first)) this.#calls.delete(key);
    const key = this.#keyOf(call);
    if (!key) return;
    // Order matters where two setters overlap, as blendFunc and blendFuncSeparate do.
    this.#calls.delete(key);
    this.#calls.set(key, { call, unit: method === 'bindTexture' ? this.#unit : undefined });
  }

  forgetViewport(): void {
    this.#calls.delete('viewport');
  }

  /** Replaces the engine's state by that of a new context. */
  clearEngineState(): void {
    const gl = this.#gl;
    for (let unit = 0; unit < ENGINE_UNITS; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindSampler(unit, null);
      for (const target of [gl.TEXTURE_2D, gl.TEXTURE_3D, gl.TEXTURE_2D_ARRAY]) gl.bindTexture(target, null);
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, null);
    gl.bindRenderbuffer(gl.RENDERBUFFER, null);
    resetFixedState(gl);
  }

  /** Has `run` make each call again. */
  replay(run: (call: Call) => void): void {
    this.#eachCall(run);
    this.#gl.activeTexture(this.#unit);
  }

  /** Leaves the context as the engine expects it between draws. */
  restoreEngineState(): void {
    const gl = this.#gl;
    this.#eachCall((call) => {
      const undo = undoing(gl, call);
      if (undo) invoke(gl, undo);
    });
    resetFixedState(gl);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  #eachCall(visit: (call: Call) => void): void {
    for (const { call, unit } of this.#calls.values()) {
      if (unit) this.#gl.activeTexture(unit);
      visit(call);
    }
  }

  #keyOf([method, first, second]: Call): string | undefined {
    const gl = this.#gl;
    if (method === 'enable' || method === 'disable') return `capability ${first}`;
    if (method === 'bindTexture') return `texture ${this.#unit} ${first}`;
    if (SETS_ATTRIBUTE.test(method)) return `attribute ${first}`;
    // These two belong to the layer's own vertex array and transform feedback, which keep them.
    if (method === 'bindBuffer' && first === gl.ELEMENT_ARRAY_BUFFER) return undefined;
    if (/^bindBuffer(Base|Range)$/.test(method)) return first === gl.UNIFORM_BUFFER ? `block ${second}` : undefined;
    if (SETS_BY_ARGUMENT.test(method)) return `${method} ${first}`;
    return SETS_DRAWING.test(method) || SETS_PIXELS.test(method) ? method : undefined;
  }
}
